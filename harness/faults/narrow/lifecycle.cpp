// Narrow faults of the phases, and of the events that begin and end them.
#include <algorithm>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

constexpr std::array phases_but_live{
    std::pair{"onload", JVMTI_PHASE_ONLOAD}, std::pair{"primordial", JVMTI_PHASE_PRIMORDIAL},
    std::pair{"start", JVMTI_PHASE_START}, std::pair{"dead", JVMTI_PHASE_DEAD}};

CTS_VARIANTS(phase_faults) {
  for (const auto& [name, phase] : phases_but_live) {
    fault(Function::GetPhase, std::string(name) + "-is-live", in_phase(phase),
          give("phase_ptr", JVMTI_PHASE_LIVE));
    for (const FunctionInfo& function : all_functions()) {
      const bool reports = std::ranges::any_of(function.parameters, &Parameter::is_output);
      // Without these two the agent library cannot work at all.
      const bool is_vital =
          function.id == Function::GetPhase || function.id == Function::GetVersionNumber;
      if (reports && !is_vital && function.phases.contains(static_cast<Phase>(phase))) {
        fault(function.id, "refused-in-" + std::string(name) + "-phase", in_phase(phase),
              fail_with(Error::WRONG_PHASE))
            .on_result(std::nullopt);
      }
    }
  }
}

CTS_VARIANTS(death_faults) {
  using enum Event;
  fault(VMDeath, "lost-on-exit", deeper_than(0), drop);
  fault(VMDeath, "lost-on-return", unless(deeper_than(0)), drop);
  fault_for(VMDeath, "lost-in", {"daemon-threads", "virtual-threads", "callbacks"}, drop);
  control_fault(VMDeath, "cannot-be-enabled-when-live",
                both(sets_mode(VMDeath, JVMTI_ENABLE), in_phase(JVMTI_PHASE_LIVE)), drop);
  fault(VMStart, "lost-in-second-environment", in_second_environment, drop);
  fault(DataDumpRequest, "lost-in-second-environment", in_second_environment, drop);
}

}  // namespace
}  // namespace cts::faults
