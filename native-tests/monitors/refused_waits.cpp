#include "monitor_events.hpp"

CTS_TEST(refused_waits, "A wait that throws at once never times out, nor ends without beginning",
         spec("MonitorWait"), spec("MonitorWaited"), also_virtual()) {
  trace_monitor_events(test);
}
