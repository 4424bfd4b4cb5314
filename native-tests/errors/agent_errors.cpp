// Mistakes in one argument. The functions that need no capability have a test for each kind of
// mistake, and the others one for each family of capabilities, so that a partial VM runs what it
// can.
#include <map>

#include "mistakes.hpp"

namespace {

struct AgentError {
  Error error;
  const char* test;
  const char* mistake;
  int since = 8;
};

constexpr std::array agent_errors{
    AgentError{Error::NULL_POINTER, "null_pointer", "A null pointer"},
    AgentError{Error::ILLEGAL_ARGUMENT, "illegal_argument", "A number out of its range"},
    AgentError{Error::INVALID_THREAD, "invalid_thread", "An object that is no thread"},
    AgentError{Error::INVALID_THREAD_GROUP, "invalid_thread_group", "A reference to no group"},
    AgentError{Error::INVALID_OBJECT, "invalid_object", "A reference to no object"},
    AgentError{Error::INVALID_CLASS, "invalid_class", "An object that is no class"},
    AgentError{Error::INVALID_MODULE, "invalid_module", "An object that is no module", 9},
    AgentError{Error::INVALID_METHODID, "invalid_method", "A null method ID"},
    AgentError{Error::INVALID_FIELDID, "invalid_field", "A null field ID"},
    AgentError{Error::INVALID_MONITOR, "invalid_monitor", "A pointer to no raw monitor"}};

void add_test_of_kind(const AgentError& kind) {
  add_error_test(kind.test,
                 words(kind.mistake, "gives", kind.error, "where no capability is needed"),
                 {spec("JVMTI_ERROR_" + show(kind.error)), recommended(), since(kind.since)},
                 [error = kind.error](Test& test) {
                   provoke(error, {&info(Function::SetSystemProperty)});
                   with_samples(test, [error] { provoke(error, unguarded_functions()); });
                 });
}

/// Capabilities that a VM is likely to have together share a test.
std::string family_of(Capability capability) {
  using enum Capability;
  const std::map<std::string, CapabilitySet> families{
      {"breakpoints_and_watches",
       {generate_breakpoint_events, generate_field_access_events,
        generate_field_modification_events}},
      {"class_attributes",
       {get_bytecodes, get_line_numbers, get_source_file_name, get_source_debug_extension,
        get_synthetic_attribute}},
      {"class_changes",
       {redefine_classes, retransform_classes, get_constant_pool, set_native_method_prefix}},
      {"frame_changes", {pop_frame, force_early_return}},
      {"monitors",
       {get_owned_monitor_info, get_owned_monitor_stack_depth_info, get_current_contended_monitor,
        get_monitor_info}},
      {"timers", {get_current_thread_cpu_time, get_thread_cpu_time}}};
  const auto found = std::ranges::find_if(
      families, [&](const auto& family) { return family.second.contains(capability); });
  return found != families.end() ? found->first : show(capability);
}

void provoke_every_kind(Test& test, const CapabilitySet& family) {
  test.require(family);
  const Functions functions = functions_where([&](const FunctionInfo& function) {
    return !function.capabilities.empty() && family.contains(function.capabilities.back());
  });
  for (const FunctionInfo* function : functions) {
    test.require(function->capabilities);
  }
  with_samples(test, [functions] {
    for (const AgentError& kind : agent_errors) {
      provoke(kind.error, functions);
    }
  });
  provoke_wrong_phases(test, functions);
}

void add_test_of_family(const std::string& name, const CapabilitySet& family) {
  add_error_test("misuse_" + name,
                 words("The functions of", family, "report a bad argument or a wrong phase"),
                 {spec("ErrorSection"), recommended(), since(info(family.members().back()).since)},
                 [family](Test& test) { provoke_every_kind(test, family); });
}

[[maybe_unused]] const bool agent_errors_are_added = [] {
  std::ranges::for_each(agent_errors, add_test_of_kind);
  std::map<std::string, CapabilitySet> families;
  for (const FunctionInfo& function : all_functions()) {
    for (const Capability capability : function.capabilities) {
      families[family_of(capability)].add(capability);
    }
  }
  for (const auto& [name, family] : families) {
    add_test_of_family(name, family);
  }
  return true;
}();

}  // namespace
