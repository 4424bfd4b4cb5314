#include "usage.hpp"

CTS_TEST(usage_by_jni, "The entry count includes the entries that JNI has made",
         spec("jvmtiMonitorUsage.entry_count")) {
  offer_usage(test);
}
