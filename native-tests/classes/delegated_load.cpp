#include "class_events.hpp"

CTS_TEST(
    delegated_load,
    "A class is created once, so a loader that only delegates to its definer sends no ClassLoad",
    spec("ClassLoad"), spec("ClassPrepare")) {
  record_histories(test);
}
