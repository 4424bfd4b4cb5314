#include "usage.hpp"

CTS_TEST(usage_waiting, "A monitor's usage lists each thread that waits to be notified",
         spec("jvmtiMonitorUsage.notify_waiters")) {
  offer_usage(test);
}
