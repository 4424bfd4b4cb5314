#include "usage.hpp"

CTS_TEST(usage_interrupted,
         "A thread whose wait is interrupted waits to enter, and not for a notification",
         spec("jvmtiMonitorUsage"), since(23)) {
  offer_usage(test);
}
