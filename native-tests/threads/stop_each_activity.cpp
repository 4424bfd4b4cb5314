#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(stop_each_activity, "StopThread's exception reaches a thread, whatever that is doing",
         spec("StopThread")) {
  test.require(Capability::signal_thread);
  offer_thread_control(test);
}
