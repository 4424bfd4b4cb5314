#include "natives.hpp"

CTS_TEST(bind_system_method,
         "The binding of a system class's native method is reported and can be redirected",
         spec("NativeMethodBind"), spec("NativeMethodBind.new_address_ptr")) {
  using Native = jlong (*)(JNIEnv*, jobject);
  static constexpr Native registered = [](JNIEnv*, jobject) -> jlong { return -1; };
  static constexpr Native redirected = [](JNIEnv*, jobject) -> jlong { return -2; };
  test.require(Capability::generate_native_method_bind_events);
  test.on<NativeMethodBind>(
      [](const NativeMethodBind& event) {
        if (event.address == reinterpret_cast<void*>(registered)) {
          say(event);
          *event.new_address_ptr = reinterpret_cast<void*>(redirected);
        }
      },
      Filter::everything);
  test.at("register", [] {
    if (!bookkeeping().IsMethodNative(find_method("java/lang/Runtime.freeMemory"))) {
      unsupported("Runtime.freeMemory is not native in this JVM");
    }
    register_native("java/lang/Runtime", "freeMemory", "()J", registered);
  });
}
