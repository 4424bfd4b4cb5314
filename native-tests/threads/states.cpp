#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(states, "GetThreadState tells what a thread is doing, if that has no time limit",
         spec("GetThreadState"), also_virtual()) {
  offer_thread_control(test);
}
