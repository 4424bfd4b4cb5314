#include "mistakes.hpp"

namespace {

void call_what_it_guards(const CapabilityInfo& capability) {
  const Section section(show(capability.name));
  const Functions guarded_functions = functions_where([&](const FunctionInfo& function) {
    return std::ranges::count(function.capabilities, capability.id) > 0;
  });
  for (const FunctionInfo* function : guarded_functions) {
    guarded([&] { say(show(function->name) + ':', SampleCall(*function).make(jvmti())); });
  }
  if (capability.id == Capability::generate_compiled_method_load_events) {
    say("GenerateEvents:",
        jvmti().call<Function::GenerateEvents>(JVMTI_EVENT_COMPILED_METHOD_LOAD));
  }
}

}  // namespace

CTS_TEST(missing_capability,
         "A function is refused without its capability, even if another environment holds that",
         spec("JVMTI_ERROR_MUST_POSSESS_CAPABILITY"), spec("capability"), recommended(),
         program("Samples")) {
  const Environment& other = Environment::create();
  other.AddCapabilities(other.GetPotentialCapabilities());
  with_samples(test, [] { std::ranges::for_each(all_capabilities(), call_what_it_guards); });
}

CTS_TEST(relinquished_capability,
         "A function is refused once its capability is relinquished, whatever else is held",
         spec("JVMTI_ERROR_MUST_POSSESS_CAPABILITY"), spec("RelinquishCapabilities"), recommended(),
         program("Samples"), expected("missing_capability")) {
  jvmti().AddCapabilities(jvmti().GetPotentialCapabilities());
  with_samples(test, [] {
    for (const CapabilityInfo& capability : all_capabilities()) {
      jvmti().RelinquishCapabilities(capability.id);
      call_what_it_guards(capability);
      jvmti().AddCapabilities(jvmti().GetPotentialCapabilities());
    }
  });
}
