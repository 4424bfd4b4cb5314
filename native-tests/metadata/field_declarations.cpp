#include "members.hpp"

CTS_TEST(field_declarations, "A field has the name, descriptor and flags of its declaration",
         spec("GetFieldName"), spec("GetFieldModifiers"), spec("GetFieldDeclaringClass")) {
  for_each_field(test, [](Field field) {
    const MemberName name = jvmti().GetFieldName(field);
    say(jvmti().GetFieldDeclaringClass(field), name.name, name.signature, name.generic,
        show_field_flags(jvmti().GetFieldModifiers(field)));
  });
  test.at("generic", [](Call& call) {
    for (const Field field : fields_of(call.klass())) {
      const MemberName name = jvmti().GetFieldName(field);
      say(name.name, name.signature, name.generic);
    }
  });
}
