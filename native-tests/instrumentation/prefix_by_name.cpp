#include "typed_natives.hpp"

// These differ from the functions that prefix_registered binds, so that it cannot pass by name.
CTS_NATIVE(Natives, ofBoolean)(JNIEnv*, jclass, jboolean value)->jboolean {
  return value ^ JNI_TRUE;
}
CTS_NATIVE(Natives, ofByte)(JNIEnv*, jclass, jbyte value)->jbyte { return ++value; }
CTS_NATIVE(Natives, ofChar)(JNIEnv*, jclass, jchar value)->jchar { return ++value; }
CTS_NATIVE(Natives, ofShort)(JNIEnv*, jclass, jshort value)->jshort { return ++value; }
CTS_NATIVE(Natives, of__I)(JNIEnv*, jobject, jint value)->jint { return -value; }
CTS_NATIVE(Natives, of__J)(JNIEnv*, jobject, jlong value)->jlong { return -value; }
CTS_NATIVE(Natives, ofFloat)(JNIEnv*, jobject, jfloat value)->jfloat { return -value; }
CTS_NATIVE(Natives, ofDouble)(JNIEnv*, jclass, jdouble value)->jdouble { return -value; }

CTS_NATIVE(Natives, first)(JNIEnv* env, jobject self, jobject values)->jobject {
  return first_element(env, self, values);
}

CTS_NATIVE(Natives, all)(JNIEnv* env, jobject self, jboolean z, jbyte b, jchar c, jshort s, jint i,
                         jlong j, jfloat f, jdouble d, jobject l)
    ->void {
  say_arguments(env, self, z, b, c, s, i, j, f, d, l);
}

CTS_TEST(prefix_by_name,
         "A wrapped native method of any type links to the function named without the prefix",
         spec("SetNativeMethodPrefix"), library("asm.jar")) {
  wrap_natives(test, jvmti(), "Natives", "$$wrapped$$_");
  test.at("bind", [] {});
  test.cold_and_warm(1'000);
}
