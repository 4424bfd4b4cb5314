#include "variables.hpp"

CTS_NATIVE(Levels, callInner)(JNIEnv* env, jclass levels, jobject receiver, jint i, jlong j)->void {
  static jmethodID inner = find_method(levels, "inner");
  env->CallVoidMethod(receiver, inner, i, j);
}

CTS_TEST(get_every_depth,
         "Each depth has its own variables, in inlined and recursive frames and below a native one",
         spec("GetLocalInt.depth"), spec("local"), also_virtual()) {
  serve_variables(Vantage::current_thread(test));
  test.cold_and_warm();
}

static void set_at_every_depth(Vantage vantage) {
  serve_variables(vantage);
  vantage.test().at("collect", [] { jvmti().ForceGarbageCollection(); });
  vantage.test().cold_and_warm(6'000);
}

CTS_TEST(set_every_depth,
         "A variable that is set at any depth keeps its last value, through a collection, until "
         "its frame goes on",
         spec("SetLocalInt.depth"), spec("SetLocalObject.value")) {
  set_at_every_depth(Vantage::current_thread(test));
}

CTS_TEST(set_every_depth_suspended, "Variables can be set at any depth of a suspended thread",
         spec("SetLocalInt.depth"), program("SetEveryDepth"), expected("set_every_depth")) {
  set_at_every_depth(Vantage::suspended_thread(test));
}
