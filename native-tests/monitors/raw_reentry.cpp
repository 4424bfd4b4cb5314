#include "raw.hpp"

CTS_TEST(raw_reentry, "Each raw monitor, whatever its name, takes as many exits as entries",
         spec("CreateRawMonitor"), spec("RawMonitorEnter"), spec("RawMonitorExit")) {}
