#include "testing/cts.hpp"

// The native half of the class Tags.

CTS_NATIVE(Tags, set)(JNIEnv* /*env*/, jclass /*tags*/, jobject object, jlong tag)->void {
  jvmti().SetTag(object, tag);
}

CTS_NATIVE(Tags, get)(JNIEnv* /*env*/, jclass /*tags*/, jobject object)->jlong {
  return jvmti().GetTag(object);
}

CTS_NATIVE(Tags, count)(JNIEnv* /*env*/, jclass /*tags*/, jlong tag)->jint {
  return static_cast<jint>(jvmti().GetObjectsWithTags({tag}).size());
}

CTS_NATIVE(Tags, collect)(JNIEnv* /*env*/, jclass /*tags*/)->void {
  jvmti().ForceGarbageCollection();
}
