#include "testing/class_data.hpp"
#include "testing/cts.hpp"

CTS_TEST(hook_replaces, "The VM parses the bytes that the hook returns, and only those",
         spec("ClassFileLoadHook.new_class_data"), spec("ClassFileLoadHook.new_class_data_len")) {
  static Bytes offered;
  test.at("offer", [](Call& call) { offered = call.bytes(); });
  test.at("construct", [](Call& call) {
    call.answer(jni()->NewObject(call.klass(), jni()->GetMethodID(call.klass(), "<init>", "()V")));
  });
  test.on<ClassFileLoadHook>([](const ClassFileLoadHook& event) {
    if (!offered.empty()) {
      replace_class_data(jvmti(), event, offered);
    }
  });
}
