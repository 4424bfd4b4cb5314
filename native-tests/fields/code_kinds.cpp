#include "watches.hpp"

CTS_TEST(code_kinds, "Every kind of method and block reports the fields that it touches",
         spec("FieldAccess.method"), spec("FieldModification.method"), also_virtual()) {
  trace_both_events(test);
  watch_classes(test, {"Counter", "Early"});
  test.cold_and_warm(5000);
}
