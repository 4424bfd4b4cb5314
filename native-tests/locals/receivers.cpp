#include "variables.hpp"

static void proceed(JNIEnv* env, jobject self, jobject next) {
  static jmethodID method = find_method("NativeReceivers.proceed");
  env->CallVoidMethod(self, method, next);
}

CTS_NATIVE(NativeReceivers, plain)(JNIEnv* env, jobject self, jlong /*argument*/, jobject next)
    ->void {
  proceed(env, self, next);
}

CTS_NATIVE(NativeReceivers, locked)(JNIEnv* env, jobject self, jlong /*argument*/, jobject next)
    ->void {
  proceed(env, self, next);
}

static void say_receivers(Vantage vantage) {
  vantage.test().require(Capability::access_local_variables);
  vantage.at("receivers", [](jthread thread, const Call& /*call*/) {
    for (const Frame& frame : own_frames(thread)) {
      say(method_name(frame), "of", jvmti().GetLocalInstance(thread, frame.depth));
    }
  });
  vantage.test().cold_and_warm();
}

CTS_TEST(
    receivers,
    "GetLocalInstance gives the receiver of a constructor and of an inherited or default method",
    spec("GetLocalInstance")) {
  say_receivers(Vantage::current_thread(test));
}

CTS_TEST(native_receivers, "GetLocalInstance gives the receiver of a native method",
         spec("GetLocalInstance")) {
  say_receivers(Vantage::current_thread(test));
}

CTS_TEST(receivers_suspended, "GetLocalInstance gives the receivers in a suspended thread",
         spec("GetLocalInstance.thread"), program("NativeReceivers"),
         expected("native_receivers")) {
  say_receivers(Vantage::suspended_thread(test));
}
