#include "hot_native.hpp"

CTS_NATIVE(HotNative, increment)(JNIEnv* env, jobject self, jboolean starts_watching)->void {
  static jfieldID count = find_field("HotNative.count").id;
  if (starts_watching == JNI_TRUE) {
    guarded([] {
      watch(find_field("HotNative.count"));
      jvmti().enable(hot_native_event);
    });
  }
  env->SetIntField(self, count, env->GetIntField(self, count) + 1);
}
