#include "control.hpp"

// Nothing here may touch JVMTI before the hand-over.
CTS_TEST(late_suspension, "Virtual threads older than every environment can be suspended",
         spec("SuspendAllVirtualThreads"), spec("ResumeAllVirtualThreads"), spec("jvmtiEnvAccess"),
         since(21)) {
  offer_thread_control(test);
  offer_all_virtual(test);
  test.at("arrive",
          [] { jvmti().require({Capability::support_virtual_threads, Capability::suspend}); });
}
