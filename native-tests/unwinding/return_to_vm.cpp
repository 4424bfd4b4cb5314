#include "unwinding.hpp"

CTS_NATIVE(ReturnToVm, throughNative)(JNIEnv* env, jclass klass)->jlong {
  return env->CallStaticLongMethod(klass, find_method(klass, "called"));
}

CTS_TEST(return_to_vm,
         "A return can be forced to a native caller, from an initializer, and from a thread's only "
         "frame, which ends the thread",
         spec("ForceEarlyReturn")) {
  serve_unwinding(Vantage::suspended_thread(test), returning);
  test.trace(Event::ThreadEnd);
}
