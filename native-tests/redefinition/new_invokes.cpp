#include "changes.hpp"

CHANGE_TEST(new_invokes,
            "Call sites that have run before invoke the new version of each kind of method") {
  test.at("register", [](Call& call) {
    std::string name = "registered";
    std::string signature = "()I";
    jint (*const function)(JNIEnv*, jclass) = [](JNIEnv*, jclass) { return 7; };
    const JNINativeMethod method{name.data(), signature.data(), reinterpret_cast<void*>(function)};
    jni()->RegisterNatives(call.klass(), &method, 1);
    check_java_exception();
  });
}
