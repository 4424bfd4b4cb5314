#include "testing/cts.hpp"

CTS_NATIVE(JniAccess, increment)(JNIEnv* env, jobject self)->void {
  jfieldID count = find_field("JniAccess.count").id;
  env->SetIntField(self, count, env->GetIntField(self, count) + 1);
}

CTS_TEST(jni_access, "JNI reads and writes of a watched field are reported", spec("FieldAccess"),
         spec("FieldModification")) {
  test.require(
      {Capability::generate_field_access_events, Capability::generate_field_modification_events});
  test.set_up([] {
    jvmti().SetFieldAccessWatch(find_field("JniAccess.count"));
    jvmti().SetFieldModificationWatch(find_field("JniAccess.count"));
  });
  test.trace(Event::FieldAccess);
  test.trace(Event::FieldModification);
}
