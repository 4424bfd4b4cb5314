#include "monitor_events.hpp"

CTS_TEST(no_contention, "A free monitor, a notification and parking send no monitor event",
         spec("MonitorContendedEnter"), spec("MonitorWait"), also_virtual()) {
  trace_monitor_events(test);
}
