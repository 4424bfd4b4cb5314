// Mistakes in naming an event, or in the thread that it is controlled for.
#include <limits>

#include "mistakes.hpp"

namespace {

void control_unknown_events(std::initializer_list<jint> numbers) {
  for (const jint number : numbers) {
    const auto control = [](jvmtiEventMode mode, Argument type) {
      return SampleCall(info(Function::SetEventNotificationMode))
          .with("mode", mode)
          .with("event_type", type)
          .make(jvmti());
    };
    say(number, "enabled:", control(JVMTI_ENABLE, number),
        "disabled:", control(JVMTI_DISABLE, number));
  }
}

}  // namespace

CTS_TEST(unknown_event, "A number that is no event gives INVALID_EVENT_TYPE",
         spec("JVMTI_ERROR_INVALID_EVENT_TYPE"), spec("SetEventNotificationMode"),
         program("Samples")) {
  const auto control = [] {
    control_unknown_events({std::numeric_limits<jint>::min(), -1, 256 + JVMTI_EVENT_THREAD_END,
                            std::numeric_limits<jint>::max()});
  };
  control();
  with_samples(test, control);
}

CTS_TEST(reserved_event, "A number between or after those of the events gives INVALID_EVENT_TYPE",
         spec("JVMTI_ERROR_INVALID_EVENT_TYPE"), spec("SetEventNotificationMode"),
         program("Samples")) {
  with_samples(test, [] { control_unknown_events({72, 77, 78, 79, 85, 127}); });
}

CTS_TEST(global_event_for_a_thread, "An event that has no control by thread is refused for one",
         spec("SetEventNotificationMode"), recommended(), program("Samples")) {
  test.require(Capability::generate_compiled_method_load_events);
  if (jdk() >= info(Capability::support_virtual_threads).since) {
    test.require(Capability::support_virtual_threads);
  }
  with_samples(test, [] {
    jthread thread = jvmti().GetCurrentThread();
    for (const EventInfo& event : all_events()) {
      if (event.since <= jdk() && event.control == EventControl::global) {
        say(event.name, "enabled:", error_of([&] { jvmti().enable(event.id, thread); }),
            "disabled:", error_of([&] { jvmti().disable(event.id, thread); }));
      }
    }
  });
}
