#include "members.hpp"

CTS_TEST(inherited_members,
         "An ID that JNI found through a subclass describes the member of the declaring class",
         spec("GetFieldDeclaringClass"), spec("GetMethodDeclaringClass"), spec("GetFieldName"),
         spec("GetFieldModifiers")) {
  const auto offer_field = [&test](const char* name, auto find) {
    test.at(name, [find](Call& call) {
      const Field field{call.klass(), (jni()->*find)(call.klass(), call.text(1).c_str(), "I")};
      check_java_exception();
      say(jvmti().GetFieldName(field).name, "of", jvmti().GetFieldDeclaringClass(field),
          show_field_flags(jvmti().GetFieldModifiers(field)));
    });
  };
  const auto offer_method = [&test](const char* name, auto find) {
    test.at(name, [find](Call& call) {
      jmethodID method = (jni()->*find)(call.klass(), call.text(1).c_str(), "()I");
      check_java_exception();
      say(jvmti().GetMethodName(method).name, "of", jvmti().GetMethodDeclaringClass(method));
    });
  };
  offer_field("field", &JNIEnv::GetFieldID);
  offer_field("static field", &JNIEnv::GetStaticFieldID);
  offer_method("method", &JNIEnv::GetMethodID);
  offer_method("static method", &JNIEnv::GetStaticMethodID);
}
