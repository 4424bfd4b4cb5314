#include "life_events.hpp"
#include "testing/cts.hpp"

CTS_TEST(start_from_callback, "A thread that a ThreadStart or ThreadEnd starts sends both events",
         spec("ThreadStart"), spec("ThreadEnd"), spec("eventIntro")) {
  static constexpr auto start_child = [](const auto& event) {
    if (own_thread_name(event.thread) == "parent") {
      call_java("StartFromCallback.runNextChild");
      say("back in", event.thread);
    }
  };
  trace_start_and_end();
  jvmti().handle<ThreadStart>(start_child);
  jvmti().handle<ThreadEnd>(start_child);
}
