#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(interrupt, "InterruptThread ends a wait, a sleep or a park, and otherwise sets the flag",
         spec("InterruptThread"), also_virtual()) {
  test.require(Capability::signal_thread);
  offer_thread_control(test);
}
