#include "watches.hpp"

CTS_TEST(library_fields, "Fields of the class library can be watched, in its own code too",
         spec("SetFieldAccessWatch"), spec("SetFieldModificationWatch")) {
  trace_both_events(test);
  test.set_up([] {
    watch(find_field("java/util/EventObject.source"));
    watch(find_field("java/lang/System.err"));
  });
}
