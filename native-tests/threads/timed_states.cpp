#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(timed_states, "GetThreadState tells that a wait has a time limit, and what kind it is",
         spec("GetThreadState"), also_virtual()) {
  offer_thread_control(test);
}
