// The phases in which events come while the VM starts.
#include <set>
#include <thread>

#include "testing/cts.hpp"

namespace {

std::set<std::string>& misplaced_events() {
  static auto& lines = *new std::set<std::string>();
  return lines;
}

void note_if_misplaced(const EventInfo& event) {
  const jvmtiPhase phase = jvmti().GetPhase();
  const bool needs_early_capability =
      event.id == Event::ClassFileLoadHook && phase == JVMTI_PHASE_PRIMORDIAL && jdk() >= 9;
  if (!event.phases.contains(static_cast<Phase>(phase)) || needs_early_capability) {
    misplaced_events().insert(words(event.name, "in", phase));
  }
}

template <typename Arguments>
void watch_until_live() {
  constexpr Event event = EventOf<Arguments>::value;
  if (!CapabilitySet(info(event).capabilities).without(jvmti().GetCapabilities()).empty()) {
    return;
  }
  // On any other thread, the phase may have moved on since the event was sent.
  jvmti().handle<Arguments>(
      [starter = std::this_thread::get_id()](const Arguments&) {
        if (std::this_thread::get_id() == starter) {
          note_if_misplaced(info(event));
        }
      },
      Filter::everything);
  jvmti().handle<VMInit>([](const VMInit&) { jvmti().disable(event); });
  jvmti().enable(event);
}

template <typename... Arguments>
void watch_phases(Test& test) {
  (watch_until_live<Arguments>(), ...);
  jvmti().enable(Event::VMInit);
  test.set_up([] {
    say("out of phase:", std::vector(misplaced_events().begin(), misplaced_events().end()));
  });
}

}  // namespace

CTS_TEST(event_phases, "The events of classes, threads and code come in their own phases only",
         spec("eventIntro"), spec("GetPhase"), spec("ClassFileLoadHook"), program("Idle")) {
  jvmti().AddCapabilities(jvmti().GetPotentialCapabilities().without(
      {Capability::generate_early_vmstart, Capability::generate_early_class_hook_events}));
  watch_phases<ClassFileLoadHook, ClassLoad, ClassPrepare, ThreadStart, ThreadEnd, NativeMethodBind,
               CompiledMethodLoad, DynamicCodeGenerated, VMStart>(test);
}

CTS_TEST(no_execution_events_before_live, "No step and no method event comes before the live phase",
         spec("eventIntro"), spec("MethodEntry"), spec("MethodExit"), spec("SingleStep"),
         program("Idle"), expected("event_phases")) {
  test.require({Capability::generate_method_entry_events, Capability::generate_method_exit_events,
                Capability::generate_single_step_events});
  // An event that may come so early makes the VM attend to the thread.
  watch_phases<ClassLoad, MethodEntry, MethodExit, SingleStep>(test);
}
