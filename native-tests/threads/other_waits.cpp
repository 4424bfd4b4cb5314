#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(other_waits, "Each way to block or wait has its state, which ends with the wait",
         spec("GetThreadState")) {
  offer_thread_control(test);
  test.at("enter by JNI", [](Call& call) {
    jni()->MonitorEnter(call.object());
    jni()->MonitorExit(call.object());
  });
}
