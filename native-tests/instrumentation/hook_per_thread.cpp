#include "testing/cts.hpp"

CTS_TEST(hook_per_thread, "A hook that is enabled for one thread gets that thread's classes only",
         spec("ClassFileLoadHook"), spec("SetEventNotificationMode.event_thread"),
         program("PerThread")) {
  jvmti().print(Event::ClassFileLoadHook);
  test.at("enable", [](Call& call) { jvmti().enable(Event::ClassFileLoadHook, call.object()); });
  test.at("disable", [](Call& call) { jvmti().disable(Event::ClassFileLoadHook, call.object()); });
  test.at("provoke", [] { call_java("PerThread.define"); });
}
