#include "bound.hpp"

CTS_TEST(bind_environments,
         "Each environment that has enabled NativeMethodBind gets it in turn, and any may redirect",
         spec("NativeMethodBind"), spec("environments")) {
  static Environment& first = Environment::create("first");
  static Environment& second = Environment::create("second");
  for (Environment* env : {&first, &second}) {
    env->require(Capability::generate_native_method_bind_events);
    env->trace(Event::NativeMethodBind);
  }
  second.on<NativeMethodBind>([](const NativeMethodBind& event) {
    *event.new_address_ptr = reinterpret_cast<void*>(proxy_function);
  });
  test.at("disable second", [] { second.disable(Event::NativeMethodBind); });
}
