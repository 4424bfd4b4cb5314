#include "usage.hpp"

// The older text can be read as putting a thread in Object.wait in both lists.
CTS_TEST(usage_notified, "A notification moves a thread from one list of the usage to the other",
         spec("jvmtiMonitorUsage"), since(23)) {
  offer_usage(test);
}
