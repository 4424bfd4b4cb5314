// The faults that every function can have, but for wrong outputs.
#include <algorithm>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

void do_nothing(const FunctionInfo& function) {
  const bool only_reports = std::ranges::any_of(function.parameters, [](const Parameter& each) {
    return each.is_output && each.name != "results";
  });
  // One that only reports keeps its errors, so that a test of those cannot catch it in passing.
  fault(function.id, "does-nothing", always,
        only_reports ? deliver([](Call& call) { fill_outputs(call, 0); }) : Effect(drop));
}

void swallow_errors(const FunctionInfo& function) {
  std::vector<Error> errors = function.errors;
  if (!function.phases.contains(Phase::dead)) {
    errors.push_back(Error::WRONG_PHASE);
  }
  for (const Error error : errors) {
    fault(function.id, "swallows-" + std::string(find_info(error)->name), fails_with(error), drop)
        .on_result(error);
  }
}

void misread_inputs(const FunctionInfo& function) {
  constexpr std::array stored_inputs{"value", "tag",         "data",     "arg",      "depth",
                                     "slot",  "start_depth", "priority", "value_ptr"};
  for (const Parameter& parameter : function.parameters) {
    const std::string_view name = parameter.name;
    if (!parameter.is_output && std::ranges::find(stored_inputs, name) != stored_inputs.end()) {
      for (const Spoiler& spoiler : spoilers(name, parameter.type)) {
        fault(function.id, "takes-" + std::string(name) + '-' + spoiler.how, always,
              [name, spoiler](Call& call) { spoiler.change(call, call.address(name)); });
      }
    }
    const bool counts_inputs = !parameter.is_output && name.ends_with("_count") &&
                               name != "max_frame_count" && name != "thread_count";
    if (counts_inputs) {
      fault(function.id, "ignores-last-element", exceeds<jint>(name, 1),
            [name](Call& call) { --call.in<jint>(name); });
    }
  }
}

CTS_VARIANTS(function_faults) {
  for (const FunctionInfo& function : all_functions()) {
    do_nothing(function);
    swallow_errors(function);
    misread_inputs(function);
  }
}

}  // namespace
}  // namespace cts::faults
