#include "raw.hpp"

CTS_TEST(raw_timeout, "A wait that times out regains its entries, and takes no later notification",
         spec("RawMonitorWait.millis")) {}
