#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(two_environments, "Environments get thread events in order, each by its own enabling",
         spec("ThreadStart"), spec("ThreadEnd"), spec("eventIntro")) {
  for (const std::string label : {"first", "second"}) {
    Environment& env = Environment::create(label);
    offer_event_control(test, label + " start", Event::ThreadStart, env);
    offer_event_control(test, label + " end", Event::ThreadEnd, env);
  }
  offer_thread_control(test);
}
