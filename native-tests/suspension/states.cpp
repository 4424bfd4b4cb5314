#include "control.hpp"

CTS_TEST(states, "Suspending adds its flag to a thread's state, and resuming takes just that away",
         spec("GetThreadState"), spec("JVMTI_THREAD_STATE_SUSPENDED"), also_virtual()) {
  offer_suspension(test);
}
