#include "members.hpp"

CTS_TEST(field_flags_only,
         "GetFieldModifiers has no bit of the VM's own for a field that is generic or watched",
         spec("GetFieldModifiers")) {
  test.require(
      {Capability::generate_field_access_events, Capability::generate_field_modification_events});
  for_each_field(
      test, [](Field field) { say(field, show_field_flags(jvmti().GetFieldModifiers(field))); });
  test.at("watch", [] {
    jvmti().SetFieldAccessWatch(find_field("FieldFlagsOnly.read"));
    jvmti().SetFieldModificationWatch(find_field("FieldFlagsOnly.written"));
  });
}
