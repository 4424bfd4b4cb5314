#include "bound.hpp"

CTS_TEST(bind_redirected,
         "An address that the agent supplies is bound instead, until RegisterNatives replaces it",
         spec("NativeMethodBind.new_address_ptr")) {
  static bool redirects = true;
  trace_bindings(test);
  test.on<NativeMethodBind>([](const NativeMethodBind& event) {
    if (redirects) {
      *event.new_address_ptr = reinterpret_cast<void*>(proxy_function);
    }
  });
  offer_registration(test, "Bound");
  test.before([] {
    redirects = true;
    jni()->UnregisterNatives(find_class("Bound"));
  });
  test.at("restore", [] {
    redirects = false;
    register_native("Bound", "shared", "()V", Java_instrumentation_Bound_shared);
  });
  test.cold_and_warm(2'000);
}
