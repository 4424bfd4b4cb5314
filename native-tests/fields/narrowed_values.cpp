#include "watches.hpp"

CTS_TEST(narrowed_values,
         "The new value is the one that the field gets, after the instruction has narrowed it",
         spec("FieldModification.new_value"), since(9)) {
  test.require(Capability::generate_field_modification_events);
  watch_classes(test, {"Values", "Statics"});
  test.trace(Event::FieldModification);
}
