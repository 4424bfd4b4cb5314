#include "watches.hpp"

CTS_TEST(field_kinds,
         "A field is watched whatever its modifiers, its name and its kind of class, and a write "
         "of the value that it has counts",
         spec("SetFieldAccessWatch"), spec("SetFieldModificationWatch")) {
  trace_both_events(test);
  watch_classes(test, {"Kinds", "FieldKinds$Constants", "FieldKinds$Colour"});
  test.cold_and_warm();
}
