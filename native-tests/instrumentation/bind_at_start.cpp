#include <mutex>

#include "testing/cts.hpp"

CTS_TEST(bind_at_start,
         "The methods that NativeMethodBind names while the VM starts can be saved and used later",
         spec("NativeMethodBind"), program("Idle")) {
  static std::mutex mutex;
  static std::vector<NativeMethodBind> saved;
  test.require(Capability::generate_native_method_bind_events);
  jvmti().handle<NativeMethodBind>(
      [](const NativeMethodBind& event) {
        const std::lock_guard lock(mutex);
        saved.push_back(event);
      },
      Filter::everything);
  jvmti().enable(Event::NativeMethodBind);
  test.after([] {
    jvmti().disable(Event::NativeMethodBind);
    const std::lock_guard lock(mutex);
    for (const NativeMethodBind& event : saved) {
      if (!jvmti().IsMethodNative(event.method) || event.address == nullptr ||
          event.method == find_method("cts/Agent.instantiate")) {
        say(event);
      }
    }
  });
}
