#include "watches.hpp"

CTS_TEST(set_and_clear,
         "A watch holds from its setting to its clearing, apart from other watches, and can be set "
         "again",
         spec("SetFieldAccessWatch"), spec("ClearFieldAccessWatch"),
         spec("SetFieldModificationWatch"), spec("ClearFieldModificationWatch")) {
  trace_both_events(test);
  offer_watch_functions(test);
  test.cold_and_warm(3000);
}
