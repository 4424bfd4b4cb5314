#include "jni_fields.hpp"

CTS_TEST(sent_before_read,
         "FieldAccess is sent before the read, which sees what the callback wrote",
         spec("SetFieldAccessWatch"), program("BothWays")) {
  test.require(Capability::generate_field_access_events);
  watch_copying(test);
  static jobject replacements;
  test.set_up([] { replacements = new_global_reference(call_java("Values.lowest").bits.l); });
  test.on<FieldAccess>([](const FieldAccess& event) {
    const Untraced untraced;
    const Field field{event.field_klass, event.field};
    const std::string name = bookkeeping().GetFieldName(field).name;
    write_field(field, event.object, read_field(find_field("Values." + name), replacements));
  });
}
