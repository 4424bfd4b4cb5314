#include "control.hpp"

CTS_TEST(enabled_later, "A virtual thread that began before the enabling sends its end, no start",
         spec("VirtualThreadStart"), spec("VirtualThreadEnd"), since(21),
         program("LateEnvironment"), expected("late_environment")) {
  test.require(Capability::support_virtual_threads);
  jvmti().print(Event::VirtualThreadStart);
  jvmti().print(Event::VirtualThreadEnd);
  test.at("arrive", [] {
    jvmti().enable(Event::VirtualThreadStart);
    jvmti().enable(Event::VirtualThreadEnd);
  });
}
