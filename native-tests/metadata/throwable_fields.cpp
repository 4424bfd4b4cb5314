#include "bytecode/class_file.hpp"
#include "members.hpp"

CTS_TEST(throwable_fields,
         "GetClassFields gives every field of Throwable, those that the VM itself uses included",
         spec("GetClassFields")) {
  test.at("compare", [](Call& call) {
    std::vector<std::string> missing;
    for (const ClassFile::Member& field : ClassFile::parse(call.bytes(1)).fields) {
      missing.push_back(field.name);
    }
    for (const Field field : fields_of(call.klass(), jvmti())) {
      std::erase(missing, jvmti().GetFieldName(field).name);
    }
    say(call.klass(), "lacks", missing);
  });
}
