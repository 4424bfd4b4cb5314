#include "testing/cts.hpp"

CTS_NATIVE(OwnedInDeepStack, nativeMethod)(JNIEnv* /*env*/, jobject self)->void {
  jint at_their_depth = 0;
  for (const auto& [monitor, depth] : jvmti().GetOwnedMonitorStackDepthInfo(nullptr)) {
    if (same(monitor, self)) {
      say("the native method's receiver is at depth", depth);
    } else if (jni()->GetArrayLength(static_cast<jarray>(monitor)) == depth) {
      ++at_their_depth;
    }
  }
  say(at_their_depth, "more are at their depth, of", jvmti().GetOwnedMonitorInfo(nullptr).size());
}

CTS_TEST(owned_in_deep_stack, "No monitor of a deep stack is lost, nor that of a native method",
         spec("GetOwnedMonitorInfo"), spec("GetOwnedMonitorStackDepthInfo"), also_virtual()) {
  test.require(
      {Capability::get_owned_monitor_info, Capability::get_owned_monitor_stack_depth_info});
}
