#include "testing/cts.hpp"

CTS_NATIVE(Contention, nativeMethod)(JNIEnv* /*env*/, jobject /*self*/)->void {
  say("in a native method");
}

CTS_TEST(contention, "Each way of entering an owned monitor sends both contention events",
         spec("MonitorContendedEnter"), spec("MonitorContendedEntered"), also_virtual()) {
  test.require(Capability::generate_monitor_events);
  test.trace(Event::MonitorContendedEnter);
  test.trace(Event::MonitorContendedEntered);
  test.at("is traced", [](Call& call) { call.answer(true); });
  test.cold_and_warm();
}
