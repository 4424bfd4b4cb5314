#include "raw.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(raw_exclusion, "One thread at a time owns a raw monitor, until its last exit",
         spec("RawMonitorEnter"), spec("RawMonitorExit")) {
  offer_thread_control(test);
}
