#include "method_events.hpp"
#include "testing/pending_exception.hpp"

CTS_NATIVE(NativeMethods, plain)(JNIEnv* /*env*/, jclass /*scenario*/)->void {}

CTS_NATIVE(NativeMethods, locked)(JNIEnv* /*env*/, jobject /*scenario*/)->jlong { return -2; }

CTS_NATIVE(NativeMethods, callBack)(JNIEnv* /*env*/, jclass /*scenario*/)->jint {
  return call_java("NativeMethods.answer").bits.i + 1;
}

CTS_NATIVE(NativeMethods, weakly)(JNIEnv* /*env*/, jclass scenario)->jobject {
  static const auto& reference = *new Reference<jclass>(weak(scenario));
  return reference;
}

static jdouble JNICALL registered_native(JNIEnv* /*env*/, jclass /*scenario*/) { return 0.5; }

CTS_TEST(native_methods, "A native method is entered and left, with no location",
         spec("MethodEntry"), spec("MethodExit"), also_virtual()) {
  trace_method_events(test);
  test.on<MethodEntry>(
      [](const MethodEntry& event) { say("at", jvmti().GetFrameLocation(event.thread, 0)); });
  test.set_up([] {
    std::string name = "registered";
    std::string signature = "()D";
    const JNINativeMethod method{name.data(), signature.data(),
                                 reinterpret_cast<void*>(registered_native)};
    jni()->RegisterNatives(find_class("NativeMethods"), &method, 1);
  });
  test.cold_and_warm(2000);
}

CTS_NATIVE(NativeExceptions, raise)(JNIEnv* env, jclass /*scenario*/)->jint {
  env->ThrowNew(find_class("java/lang/Error"), "raised");
  return 1;
}

CTS_NATIVE(NativeExceptions, pass)(JNIEnv* /*env*/, jclass /*scenario*/)->void {
  have_java_throw(find_method("Thrower.fail"));
}

CTS_TEST(native_exceptions, "A native method that leaves an exception pending is popped by it",
         spec("MethodExit.was_popped_by_exception")) {
  trace_method_events(test);
}

CTS_NATIVE(AfterNativeCatch, swallow)(JNIEnv* env, jclass /*scenario*/)->void {
  have_java_throw(find_method("Thrower.fail"));
  env->ExceptionClear();
  call_java("Thrower.answer");
}

CTS_TEST(after_native_catch, "Methods return normally once native code has cleared an exception",
         spec("MethodExit.was_popped_by_exception")) {
  trace_bytecode_exits(test);
}
