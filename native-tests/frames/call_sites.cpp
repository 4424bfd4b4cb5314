#include "stacks.hpp"

CTS_NATIVE(Chain, callBack)(JNIEnv* env, jclass chain)->void {
  static jmethodID call_agent = find_method(chain, "callAgent");
  env->CallStaticVoidMethod(chain, call_agent);
}

CTS_TEST(call_sites,
         "Every stack function gives each caller's frame the location of its call, and a native "
         "frame -1",
         spec("stack"), spec("jvmtiFrameInfo"), spec("GetStackTrace"), spec("GetFrameLocation"),
         spec("GetFrameCount")) {
  say_stacks(Vantage::current_thread(test));
  test.cold_and_warm();
}

CTS_TEST(call_sites_suspended,
         "A suspended thread shows another thread the frames that it would see itself",
         spec("stack"), spec("GetStackTrace.thread"), spec("jvmtiStackInfo.state"),
         program("CallSites"), expected("call_sites"), also_virtual()) {
  say_stacks(Vantage::suspended_thread(test));
  test.cold_and_warm();
}
