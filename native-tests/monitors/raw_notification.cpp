#include "raw.hpp"

CTS_TEST(raw_notification,
         "A notification wakes one or all of those that wait, once the owner exits",
         spec("RawMonitorWait"), spec("RawMonitorNotify"), spec("RawMonitorNotifyAll")) {}
