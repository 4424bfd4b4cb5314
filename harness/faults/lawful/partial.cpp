// JVMs that implement only part of the interface.
#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

/// A JVM that does not offer what `withheld` gives at the time of a call.
void withhold(std::string name, const std::function<CapabilitySet(Call&)>& withheld) {
  const auto asks_too_much = [withheld](Call& call) {
    const auto* asked = call.in<const jvmtiCapabilities*>("capabilities_ptr");
    const jvmtiPhase phase = phase_of(call);
    return asked != nullptr && (phase == JVMTI_PHASE_ONLOAD || phase == JVMTI_PHASE_LIVE) &&
           CapabilitySet(*asked).without(withheld(call)) != CapabilitySet(*asked);
  };
  variant(std::move(name))
      .also(Function::AddCapabilities, asks_too_much, fail_with(Error::NOT_AVAILABLE))
      .also(Function::GetPotentialCapabilities, always,
            alter<jvmtiCapabilities>("capabilities_ptr",
                                     [withheld](Call& call, jvmtiCapabilities& set) {
                                       set = CapabilitySet(set).without(withheld(call)).bits();
                                     }));
}

CapabilitySet all_but(const CapabilitySet& kept) {
  CapabilitySet all;
  for (const CapabilityInfo& capability : all_capabilities()) {
    all.add(capability.id);
  }
  return all.without(kept);
}

CTS_VARIANTS(fewer_capabilities) {
  using enum Capability;
  withhold("freedom/no-capabilities", [](Call&) { return all_but({}); });
  withhold("freedom/capabilities-only-on-load", [](Call& call) {
    return phase_of(call) == JVMTI_PHASE_ONLOAD ? CapabilitySet()
                                                : all_but(held_capabilities(call));
  });
  withhold("freedom/maxine-capabilities", [](Call&) {
    return all_but({tag_objects,
                    generate_field_modification_events,
                    generate_field_access_events,
                    get_bytecodes,
                    get_synthetic_attribute,
                    get_source_file_name,
                    get_line_numbers,
                    get_source_debug_extension,
                    access_local_variables,
                    maintain_original_method_order,
                    generate_single_step_events,
                    generate_exception_events,
                    generate_frame_pop_events,
                    generate_breakpoint_events,
                    suspend,
                    generate_method_entry_events,
                    generate_method_exit_events,
                    generate_all_class_hook_events,
                    generate_monitor_events,
                    generate_garbage_collection_events});
  });
  for (const CapabilityInfo& capability : all_capabilities()) {
    withhold("without/" + std::string(capability.name),
             [id = capability.id](Call&) { return CapabilitySet(id); });
  }
}

// A VM must change only the top frame of a virtual thread, and only at an event.
CTS_VARIANTS(rigid_virtual_threads) {
  using enum Function;
  const auto is_optional = [](Call& call) {
    const auto* depth = static_cast<const jint*>(call.find("depth"));
    return is_virtual_thread(call, thread_of(call)) &&
           ((depth != nullptr && *depth > 0 && *depth < frame_count(call, thread_of(call))) ||
            (thread_has(JVMTI_THREAD_STATE_SUSPENDED)(call) &&
             thread_has(JVMTI_THREAD_STATE_PARKED | JVMTI_THREAD_STATE_SLEEPING)(call)));
  };
  Variant& freedom = variant("freedom/opaque-virtual-frames");
  for (const Function function :
       {StopThread, PopFrame, ForceEarlyReturnObject, ForceEarlyReturnInt, ForceEarlyReturnLong,
        ForceEarlyReturnFloat, ForceEarlyReturnDouble, ForceEarlyReturnVoid, SetLocalObject,
        SetLocalInt, SetLocalLong, SetLocalFloat, SetLocalDouble}) {
    freedom.also(function, is_optional, fail_with(Error::OPAQUE_FRAME));
  }
}

// Not lawful: these are for testing how the harness meets a VM that is under construction.
CTS_VARIANTS(null_slots) {
  for (const FunctionInfo& function : all_functions()) {
    variant("null-slot/" + std::string(function.name)).on_new_environment =
        [id = function.id](Environment& created) { created.functions[table_index(id)] = nullptr; };
  }
}

}  // namespace
}  // namespace cts::faults
