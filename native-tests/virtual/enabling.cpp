#include "control.hpp"

CTS_TEST(enabling, "Each environment gets the two events just where and while it enables them",
         spec("VirtualThreadStart"), spec("VirtualThreadEnd"), spec("SetEventNotificationMode"),
         spec("eventIntro"), since(21)) {
  for (const std::string label : {"first", "second"}) {
    Environment& env = Environment::create(label);
    env.require(Capability::support_virtual_threads);
    offer_event_control(test, label + " start", Event::VirtualThreadStart, env);
    offer_event_control(test, label + " end", Event::VirtualThreadEnd, env);
  }
}
