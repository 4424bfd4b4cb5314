#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(stop_unwinds,
         "StopThread's exception, of any kind, unwinds the stack as a thrown one does",
         spec("StopThread"), spec("StopThread.exception")) {
  test.require(Capability::signal_thread);
  offer_thread_control(test);
  test.trace(Event::ThreadEnd);
}
