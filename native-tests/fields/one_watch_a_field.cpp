#include "watches.hpp"

CTS_TEST(
    one_watch_a_field,
    "A second watch is DUPLICATE, clearing an absent one is NOT_FOUND, and neither has an effect",
    spec("SetFieldAccessWatch"), spec("ClearFieldAccessWatch"), spec("SetFieldModificationWatch"),
    spec("ClearFieldModificationWatch")) {
  trace_both_events(test);
  offer_watch_functions(test);
}
