#include "life_events.hpp"
#include "testing/cts.hpp"

CTS_TEST(event_order, "ThreadStart precedes the initial method, and no event follows ThreadEnd",
         spec("ThreadStart"), spec("ThreadEnd")) {
  static thread_local bool has_ended = false;
  static constexpr auto say_if_late = [](const auto& event) {
    if (has_ended) {
      say("after the end:", event);
    }
  };
  test.require({Capability::generate_method_entry_events, Capability::generate_method_exit_events});
  trace_start_and_end();
  jvmti().handle<ThreadEnd>([](const ThreadEnd&) { has_ended = true; });
  jvmti().print(Event::MethodEntry);
  jvmti().print(Event::MethodExit);
  jvmti().handle<MethodEntry>(say_if_late, Filter::everything);
  jvmti().handle<MethodExit>(say_if_late, Filter::everything);
  jvmti().handle<ThreadStart>([](const ThreadStart& event) {
    jvmti().enable(Event::MethodEntry, event.thread);
    jvmti().enable(Event::MethodExit, event.thread);
  });
  test.cold_and_warm(20);
}
