#include "comparison.hpp"

CTS_TEST(changed_class,
         "After a retransformation and a redefinition, the VM describes the current version",
         spec("GetConstantPool"), spec("GetBytecodes"), spec("GetLocalVariableTable"),
         spec("GetSourceFileName"), spec("RedefineClasses")) {
  test.require({Capability::redefine_classes, Capability::retransform_classes});
  compare_with_class_files(test, {declarations(), instructions(), debug_information()});
  test.at("retransform", [](Call& call) { jvmti().RetransformClasses({call.klass()}); });
  test.at("redefine", [](Call& call) {
    const Bytes bytes = call.bytes(1);
    jvmti().RedefineClasses({{call.klass(), static_cast<jint>(bytes.size()), bytes.data()}});
  });
}
