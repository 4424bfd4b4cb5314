#include "testing/class_data.hpp"
#include "testing/cts.hpp"

CTS_TEST(hook_not_primordial,
         "Without the capability for early classes, the hook is not sent in the primordial phase",
         spec("ClassFileLoadHook"), since(9), program("Idle")) {
  static std::atomic<jint> primordial_events = 0;
  test.require(Capability::generate_all_class_hook_events);
  jvmti().handle<ClassFileLoadHook>(
      [](const ClassFileLoadHook& event) {
        primordial_events += jvmti().GetPhase() == JVMTI_PHASE_PRIMORDIAL ? 1 : 0;
        if (is_about(event, "Idle")) {
          say(event);
        }
      },
      Filter::everything);
  jvmti().enable(Event::ClassFileLoadHook);
  test.after([] { say("events in the primordial phase", primordial_events.load()); });
}
