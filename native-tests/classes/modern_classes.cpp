#include "class_events.hpp"

CTS_TEST(
    modern_classes,
    "Hidden classes, records, sealed types and classes of the platform loader send both events",
    spec("ClassLoad"), spec("ClassPrepare"), since(17)) {
  record_histories(test);
}
