#include "jni_fields.hpp"

CTS_TEST(sent_before_write, "FieldModification is sent while the field still has its old value",
         spec("SetFieldModificationWatch"), program("BothWays")) {
  test.require(Capability::generate_field_modification_events);
  watch_copying(test);
  test.on<FieldModification>([](const FieldModification& event) {
    const Field field{event.field_klass, event.field};
    say(field, "goes from", read_field(field, event.object), "to",
        Value(event.signature_type, event.new_value));
  });
}
