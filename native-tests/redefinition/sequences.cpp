#include "stamping.hpp"

CTS_TEST(
    sequences,
    "After any sequence of changes, retransformation starts from the last load or redefinition",
    spec("RetransformClasses"), spec("RedefineClasses")) {
  static bool stamps = false;
  test.require(Capability::retransform_classes);
  test.on<ClassFileLoadHook>([](const ClassFileLoadHook& event) {
    if (stamps) {
      // A VM may keep the constants of earlier versions in the pool.
      Bytes data = class_data(event);
      for (const std::string letter : {"A", "B", "C"}) {
        data = edited(data, letter + " stamps:......", letter + " and its stamp");
      }
      replace_class_data(jvmti(), event, data);
    }
  });
  test.at("stamp", [](Call& call) { stamps = call.value().bits.z == JNI_TRUE; });
  Installer::answer_version_calls(test);
  redefine_on_request(test);
  retransform_on_request(test);
}
