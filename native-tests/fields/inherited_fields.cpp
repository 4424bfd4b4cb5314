#include "watches.hpp"

CTS_NATIVE(InheritedFields, touch)(JNIEnv* env, jclass /*scenario*/, jobject leaf)->void {
  jclass klass = env->GetObjectClass(leaf);
  for (const char* name : {"inherited", "hidden"}) {
    jfieldID field = env->GetFieldID(klass, name, "I");
    env->SetIntField(leaf, field, env->GetIntField(leaf, field));
  }
  jfieldID total = env->GetStaticFieldID(klass, "total", "I");
  env->SetStaticIntField(klass, total, env->GetStaticIntField(klass, total));
  env->GetStaticObjectField(klass, env->GetStaticFieldID(klass, "ORIGIN", "Ljava/lang/Object;"));
}

CTS_TEST(
    inherited_fields,
    "A watch fires when the field is reached through a subclass, and not for a field that hides it",
    spec("SetFieldAccessWatch"), spec("SetFieldModificationWatch")) {
  trace_both_events(test);
  watch_classes(test, {"InheritedFields$Root", "InheritedFields$Base"});
  test.cold_and_warm(5000);
}
