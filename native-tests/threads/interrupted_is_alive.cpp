#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(interrupted_is_alive, "Only a thread that is alive has the interrupted flag",
         spec("GetThreadState"), also_virtual()) {
  offer_thread_control(test);
}
