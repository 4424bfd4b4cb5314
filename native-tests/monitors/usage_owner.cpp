#include "usage.hpp"

CTS_TEST(usage_owner, "A monitor's usage names its owner, and how often that thread has entered",
         spec("jvmtiMonitorUsage.owner"), spec("jvmtiMonitorUsage.entry_count")) {
  offer_usage(test);
}
