#include "usage.hpp"

CTS_TEST(usage_entering, "A monitor's usage lists each thread that is blocked at it",
         spec("jvmtiMonitorUsage.waiters")) {
  offer_usage(test);
}
