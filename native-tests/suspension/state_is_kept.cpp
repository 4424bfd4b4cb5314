#include "control.hpp"

CTS_TEST(state_is_kept, "A suspended thread that is notified keeps its state before the suspension",
         spec("GetThreadState"), spec("JVMTI_THREAD_STATE_SUSPENDED")) {
  offer_suspension(test);
}
