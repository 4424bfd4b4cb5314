#include "testing/cts.hpp"

// The native half of the class Jni.

CTS_NATIVE(Jni, enter)(JNIEnv* env, jclass /*klass*/, jobject lock)->void {
  env->MonitorEnter(lock);
}

CTS_NATIVE(Jni, exit)(JNIEnv* env, jclass /*klass*/, jobject lock)->void { env->MonitorExit(lock); }
