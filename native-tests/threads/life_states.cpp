#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(life_states, "A thread is new, then alive and perhaps interrupted, then terminated",
         spec("GetThreadState"), spec("GetThreadState.thread"), also_virtual()) {
  offer_thread_control(test);
}
