#include "watches.hpp"

CTS_TEST(accessors,
         "A trivial getter or setter reports its field, although a VM may run it without a frame",
         spec("FieldAccess"), spec("FieldModification")) {
  trace_both_events(test);
  watch_classes(test, {"Accessors$Bean"});
  test.cold_and_warm();
}
