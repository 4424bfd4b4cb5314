#include "jni_fields.hpp"

CTS_TEST(
    jni_modification,
    "Each JNI function that writes a watched field sends FieldModification with the exact value",
    spec("SetFieldModificationWatch"), spec("FieldModification.new_value"), also_virtual()) {
  test.require(Capability::generate_field_modification_events);
  watch_copying(test);
  test.trace(Event::FieldModification);
}
