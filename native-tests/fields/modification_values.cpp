#include "jni_fields.hpp"

CTS_TEST(modification_values,
         "putfield and putstatic send FieldModification with the type and the exact value",
         spec("FieldModification.new_value"), spec("FieldModification.signature_type"),
         spec("SetFieldModificationWatch"), also_virtual()) {
  test.require(Capability::generate_field_modification_events);
  watch_copying(test);
  test.trace(Event::FieldModification);
  test.cold_and_warm(10'000);
}
