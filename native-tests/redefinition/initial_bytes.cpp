#include "stamping.hpp"

CTS_TEST(initial_bytes,
         "The bytes that a retransformation starts from have the class's members and code, also "
         "when hot",
         spec("RetransformClasses"), spec("ClassFileLoadHook.class_data"), library("asm.jar")) {
  static Bytes seen;
  test.require(Capability::retransform_classes);
  test.on<ClassFileLoadHook>([](const ClassFileLoadHook& event) {
    if (event.class_being_redefined != nullptr) {
      seen = class_data(event);
    }
  });
  test.at("retransform", [](Call& call) {
    seen.clear();
    jvmti().RetransformClasses({call.klass()});
    call.answer(new_byte_array(seen));
  });
}
