#include "control.hpp"
#include "testing/eventually.hpp"

CTS_TEST(cpu_time, "A virtual thread's CPU time advances, unless the VM says that it has none",
         spec("GetCurrentThreadCpuTime"), spec("GetThreadCpuTime"), since(21)) {
  static constexpr auto try_timer = [](const char* name, const auto& read) {
    bool advances = false;
    const Error error = error_of([&] {
      const jlong first = read();
      advances = eventually([&] { return read() > first; });
    });
    say(name, error, advances ? "advances" : "");
  };
  offer_virtual_threads(test);
  test.require({Capability::get_current_thread_cpu_time, Capability::get_thread_cpu_time});
  test.at("own", [] {
    try_timer("current", [] { return jvmti().GetCurrentThreadCpuTime(); });
    try_timer("null", [] { return jvmti().GetThreadCpuTime(nullptr); });
  });
  test.at("other", [](Call& call) {
    try_timer("other", [&] { return jvmti().GetThreadCpuTime(call.object()); });
  });
}
