#include "raw.hpp"

CTS_TEST(raw_interrupt,
         "An interrupt ends a wait with INTERRUPT, and the thread is the owner again",
         spec("RawMonitorWait")) {}
