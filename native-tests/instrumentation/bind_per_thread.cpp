#include "natives.hpp"

CTS_TEST(bind_per_thread,
         "NativeMethodBind that is enabled for one thread is sent on that thread only",
         spec("NativeMethodBind"), spec("SetEventNotificationMode.event_thread"),
         program("PerThread")) {
  test.require(Capability::generate_native_method_bind_events);
  jvmti().print(Event::NativeMethodBind);
  test.at("enable", [](Call& call) { jvmti().enable(Event::NativeMethodBind, call.object()); });
  test.at("disable", [](Call& call) { jvmti().disable(Event::NativeMethodBind, call.object()); });
  test.at("provoke", [] {
    jni()->UnregisterNatives(find_class("Bound"));
    register_native("Bound", "shared", "()V", registered_function);
  });
}
