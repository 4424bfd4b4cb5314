#include "usage.hpp"

CTS_TEST(usage_entries, "The entry count survives hashing, contention and waiting",
         spec("jvmtiMonitorUsage.entry_count")) {
  offer_usage(test);
}
