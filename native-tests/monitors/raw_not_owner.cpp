#include "raw.hpp"

CTS_TEST(raw_not_owner, "Only its owner can exit, wait on, notify or destroy an owned raw monitor",
         spec("RawMonitorExit"), spec("RawMonitorWait"), spec("RawMonitorNotify"),
         spec("RawMonitorNotifyAll"), spec("DestroyRawMonitor")) {}
