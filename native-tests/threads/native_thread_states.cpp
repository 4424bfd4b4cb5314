#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(native_thread_states, "Attached and agent threads have the states of any other thread",
         spec("GetThreadState")) {
  offer_thread_control(test);
}
