#include "control.hpp"

// Nothing here may touch JVMTI before the hand-over.
CTS_TEST(late_environment, "A virtual thread older than every environment sends VirtualThreadEnd",
         spec("VirtualThreadEnd"), spec("jvmtiEnvAccess"), since(21)) {
  test.at("arrive", [] {
    jvmti().require(Capability::support_virtual_threads);
    jvmti().print(Event::VirtualThreadEnd);
    jvmti().enable(Event::VirtualThreadEnd);
  });
}
