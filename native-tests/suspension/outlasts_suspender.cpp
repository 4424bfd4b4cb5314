#include "control.hpp"

CTS_TEST(outlasts_suspender, "A suspension outlasts the thread and the environment that made it",
         spec("SuspendThread"), spec("ResumeThread"), spec("DisposeEnvironment")) {
  // Made at once, because a VM need not grant the capability later, or to two environments.
  static Environment& brief = Environment::create();
  brief.require(Capability::suspend);
  offer_thread_control(test);
  test.at("suspend and dispose", [](Call& call) {
    brief.SuspendThread(call.object());
    brief.dispose();
  });
  test.at("take over", [] { jvmti().require(Capability::suspend); });
}
