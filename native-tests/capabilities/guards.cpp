// What a capability guards apart from functions, whose refusal the area `errors` checks.
#include "testing/cts.hpp"

namespace {

void enable_what_it_guards(const CapabilityInfo& capability) {
  const Section section("refusals");
  for (const EventInfo& event : all_events()) {
    if (event.since <= jdk() && std::ranges::count(event.capabilities, capability.id) > 0) {
      say(event.name, "without", show(capability.name) + ':',
          error_of([&] { jvmti().enable(event.id); }));
    }
  }
}

}  // namespace

CTS_TEST(
    events_never_granted,
    "An event cannot be enabled without its capability, even if another environment holds that",
    spec("SetEventNotificationMode"), recommended(), program("Doubling"),
    expected("events_refused")) {
  const Environment& other = Environment::create();
  other.AddCapabilities(other.GetPotentialCapabilities());
  test.set_up([] { std::ranges::for_each(all_capabilities(), enable_what_it_guards); });
}

CTS_TEST(events_relinquished,
         "An event cannot be enabled once its capability is relinquished, whatever else is held",
         spec("SetEventNotificationMode"), spec("RelinquishCapabilities"), recommended(),
         program("Doubling"), expected("events_refused")) {
  for (const CapabilityInfo& capability : all_capabilities()) {
    jvmti().AddCapabilities(jvmti().GetPotentialCapabilities());
    jvmti().RelinquishCapabilities(capability.id);
    enable_what_it_guards(capability);
  }
}

CTS_TEST(relinquished_by_another, "A capability goes on working when another holder gives it up",
         spec("RelinquishCapabilities"), spec("environments"), program("Doubling"),
         expected("can_generate_method_entry_events")) {
  test.require(Capability::generate_method_entry_events);
  const Environment& other = Environment::create();
  other.require(Capability::generate_method_entry_events);
  test.set_up([&other] { other.RelinquishCapabilities(Capability::generate_method_entry_events); });
  test.trace(Event::MethodEntry);
}

CTS_TEST(added_again, "A capability that is relinquished and added again works",
         spec("RelinquishCapabilities"), spec("AddCapabilities"), program("Doubling"),
         expected("can_generate_breakpoint_events")) {
  test.require(Capability::generate_breakpoint_events);
  test.set_up([] {
    jvmti().RelinquishCapabilities(Capability::generate_breakpoint_events);
    jvmti().require(Capability::generate_breakpoint_events);
    jvmti().SetBreakpoint(find_method("Subject.twice"), 2);
  });
  test.trace(Event::Breakpoint);
}

CTS_TEST(retransform_after_hook,
         "can_retransform_classes is withheld once the environment has enabled the hook",
         spec("jvmtiCapabilities.can_retransform_classes"), recommended(), program("Doubling")) {
  constexpr Capability retransform = Capability::retransform_classes;
  Environment::create().require(retransform);
  jvmti().enable(Event::ClassFileLoadHook);
  jvmti().disable(Event::ClassFileLoadHook);
  say("offered", jvmti().GetPotentialCapabilities().contains(retransform));
  say("adding gives", error_of([] { jvmti().AddCapabilities(retransform); }));
}

CTS_TEST(early_vmstart_is_earlier,
         "With can_generate_early_vmstart, VMStart comes before that of an older environment",
         spec("VMStart"), recommended(), since(9), program("Doubling")) {
  Environment& plain = Environment::create("plain");
  Environment& early = Environment::create("early");
  early.require(Capability::generate_early_vmstart);
  for (Environment* env : {&plain, &early}) {
    env->print(Event::VMStart);
    env->enable(Event::VMStart);
  }
}
