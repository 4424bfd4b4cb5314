#include "watches.hpp"

CTS_TEST(unwatched_fields,
         "A watch fires for no neighbour or namesake of the field, for no array element and for no "
         "clone",
         spec("SetFieldAccessWatch"), spec("SetFieldModificationWatch")) {
  trace_both_events(test);
  test.set_up([] {
    watch(find_field("UnwatchedFields$Cell.watched"));
    watch(find_field("UnwatchedFields$Cell.elements"));
  });
}
