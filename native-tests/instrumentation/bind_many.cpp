#include "bound.hpp"

CTS_TEST(bind_many, "NativeMethodBind is sent for each of many thousand bindings",
         spec("NativeMethodBind"), program("Idle")) {
  static const std::array functions{registered_function, proxy_function};
  static std::size_t events = 0;
  test.require(Capability::generate_native_method_bind_events);
  jvmti().handle<NativeMethodBind>([](const NativeMethodBind& event) {
    events += event.address == reinterpret_cast<void*>(functions[events % 2]) ? 1 : 0;
  });
  test.after([] {
    jvmti().enable(Event::NativeMethodBind);
    for (std::size_t round = 0; round < 20'000; ++round) {
      const LocalFrame frame;
      register_native("Bound", "shared", "()V", functions[round % 2]);
    }
    say("events with the right address", events);
  });
}
