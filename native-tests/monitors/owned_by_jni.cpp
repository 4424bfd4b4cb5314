#include "owned.hpp"

CTS_TEST(owned_by_jni, "A monitor that JNI has entered is owned, once, and in no known frame",
         spec("GetOwnedMonitorInfo"), spec("jvmtiMonitorStackDepthInfo.stack_depth"),
         also_virtual()) {
  test.require(
      {Capability::get_owned_monitor_info, Capability::get_owned_monitor_stack_depth_info});
  test.at("list",
          [](Call& call) { say(call.text(), owned_by(nullptr), owned_with_frames_by(nullptr)); });
}
