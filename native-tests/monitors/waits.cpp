#include "testing/cts.hpp"

CTS_TEST(waits, "A wait sends its timeout before it, and whether it timed out after it",
         spec("MonitorWait"), spec("MonitorWaited"), also_virtual()) {
  test.require(Capability::generate_monitor_events);
  test.trace(Event::MonitorWait);
  test.trace(Event::MonitorWaited);
}
