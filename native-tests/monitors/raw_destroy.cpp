#include "raw.hpp"

CTS_TEST(raw_destroy, "Its owner can destroy a raw monitor, which leaves the others as they were",
         spec("DestroyRawMonitor")) {}
