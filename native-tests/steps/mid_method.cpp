#include "path.hpp"

CTS_NATIVE(MidMethod, start)(JNIEnv* /*env*/, jclass /*scenario*/)->void {
  if (current_pass() != Pass::warming_up) {
    jvmti().enable(Event::SingleStep, jvmti().GetCurrentThread());
  }
}

CTS_NATIVE(MidMethod, stop)(JNIEnv* /*env*/, jclass /*scenario*/)->void {
  if (current_pass() != Pass::warming_up) {
    jvmti().disable(Event::SingleStep, jvmti().GetCurrentThread());
  }
}

CTS_TEST(mid_method,
         "Stepping starts and stops at once, also in the frames that are already active",
         spec("SingleStep"), spec("SetEventNotificationMode"), also_virtual()) {
  record_steps(test);
  jvmti().handle<SingleStep>([](const SingleStep& event) {
    if (show(Location{event.method, event.location}) == "Midway.stoppedByCallback()V @4") {
      jvmti().disable(Event::SingleStep, event.thread);
    }
  });
  test.cold_and_warm();
}
