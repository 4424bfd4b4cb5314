#include "control.hpp"

CTS_TEST(signals, "An interrupt or a stop does not resume a thread, and takes effect afterwards",
         spec("SuspendThread"), spec("InterruptThread"), spec("StopThread")) {
  offer_suspension(test);
  test.require(Capability::signal_thread);
}
