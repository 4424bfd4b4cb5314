#include "usage.hpp"

CTS_TEST(usage_of_virtual_threads,
         "A monitor's usage leaves out virtual threads and their carriers",
         spec("jvmtiMonitorUsage"), since(23)) {
  offer_usage(test);
}
