#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(all_threads, "GetAllThreads lists each live thread once, whatever its origin and state",
         spec("GetAllThreads")) {
  offer_thread_control(test);
  test.at("list", [] { say("listed", own_threads(jvmti().GetAllThreads())); });
}
