// The converse of wrong_phase, for every function that only reports and whose capability exists.
#include "mistakes.hpp"

namespace {

void query_in_current_phase() {
  const jvmtiPhase phase = jvmti().GetPhase();
  const Section section(words(phase, "phase"));
  std::vector<Function> refused;
  for (const FunctionInfo* function : usable_queries()) {
    if (function->phases.contains(static_cast<Phase>(phase)) &&
        SampleCall(*function).make(jvmti()) == Error::WRONG_PHASE) {
      refused.push_back(function->id);
    }
  }
  say("refused:", refused);
}

}  // namespace

CTS_TEST(right_phase, "No query is refused in a phase that it is allowed in", spec("GetPhase"),
         spec("JVMTI_ERROR_WRONG_PHASE"), program("Samples")) {
  jvmti().AddCapabilities(jvmti().GetPotentialCapabilities());
  query_in_current_phase();
  jvmti().handle<VMStart>([](const VMStart&) {
    take_early_samples();
    query_in_current_phase();
  });
  jvmti().enable(Event::VMStart);
  test.at("samples", [] {});
  test.at_unload(query_in_current_phase);
}
