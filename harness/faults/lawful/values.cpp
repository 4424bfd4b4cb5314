// Freedoms in the values that a VM reports.
#include <algorithm>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

constexpr int junk = 0xa5;

std::size_t used_bytes(Call& call) {
  const auto* threw = static_cast<const jboolean*>(call.find("was_popped_by_exception"));
  if (threw != nullptr && *threw != JNI_FALSE) {
    return 0;
  }
  switch (value_type_of(call)) {
    case 'V':
      return 0;
    case 'Z':
    case 'B':
      return sizeof(jbyte);
    case 'C':
    case 'S':
      return sizeof(jshort);
    case 'I':
    case 'F':
      return sizeof(jint);
    default:
      return sizeof(jvalue);
  }
}

Effect junk_in(std::string_view parameter) {
  return [parameter](Call& call) {
    const std::size_t used = used_bytes(call);
    std::memset(static_cast<char*>(call.address(parameter)) + used, junk, sizeof(jvalue) - used);
  };
}

CTS_VARIANTS(junk_values) {
  variant("freedom/junk-in-values")
      .also(Event::MethodExit, always, junk_in("return_value"))
      .also(Event::FieldModification, always, junk_in("new_value"))
      .also({Function::FollowReferences, HeapCallback::primitive_field}, always, junk_in("value"))
      .also({Function::IterateThroughHeap, HeapCallback::primitive_field}, always,
            junk_in("value"));

  Variant& after_errors = variant("freedom/junk-after-errors");
  for (const FunctionInfo& function : all_functions()) {
    after_errors.also(function.id, unless(&Call::succeeds),
                      [](Call& call) { fill_outputs(call, junk); });
  }
}

void add_vendor_bits(jint& state) {
  if ((state & JVMTI_THREAD_STATE_ALIVE) != 0) {
    state |=
        JVMTI_THREAD_STATE_VENDOR_1 | JVMTI_THREAD_STATE_VENDOR_2 | JVMTI_THREAD_STATE_VENDOR_3;
  }
}

CTS_VARIANTS(vendor_values) {
  const Effect in_stacks = alter_each<jvmtiStackInfo>(
      "stack_info_ptr", [](jvmtiStackInfo& stack) { add_vendor_bits(stack.state); });
  variant("freedom/vendor-state-bits")
      .also(Function::GetThreadState, always, alter<jint>("thread_state_ptr", add_vendor_bits))
      .also(Function::GetAllStackTraces, always, in_stacks)
      .also(Function::GetThreadListStackTraces, always, in_stacks);

  variant("freedom/other-hash-codes")
      .also(Function::GetObjectHashCode, always,
            alter<jint>("hash_code_ptr", [](jint& hash) { hash = ~hash; }));

  const auto add_header = [](jlong& size) { size += 12; };
  Variant& sizes = variant("freedom/other-object-sizes")
                       .also(Function::GetObjectSize, always, alter<jlong>("size_ptr", add_header));
  std::vector<Subject> reports = heap_callbacks();
  reports.insert(reports.end(), {Event::VMObjectAlloc, Event::SampledObjectAlloc});
  for (const Subject& report : reports) {
    sizes.also(
        report, [](Call& call) { return call.find("size") != nullptr; },
        alter<jlong>("size", add_header));
  }

  const Effect name_declaring_class = alter<jclass>("field_klass", [](Call& call, jclass& klass) {
    real().GetFieldDeclaringClass(call.env(), klass, call.in<jfieldID>("field"), &klass);
  });
  variant("freedom/declaring-class-of-field")
      .also(Event::FieldAccess, always, name_declaring_class)
      .also(Event::FieldModification, always, name_declaring_class);
}

/// HotSpot refuses a thread for a few events for which the text allows one.
bool is_lawful_thread_control(Call& call) {
  return call.subject() == Function::SetEventNotificationMode &&
         call.error() == Error::ILLEGAL_ARGUMENT && !is_null("event_thread")(call) &&
         std::ranges::any_of(all_events(), [&](const EventInfo& event) {
           return event.control == EventControl::per_thread &&
                  static_cast<jint>(event.id) == call.in<jint>("event_type");
         });
}

bool is_agents_mistake(Call& call) {
  const ErrorInfo* error = find_info(call.error());
  constexpr std::array not_mistakes{Error::NONE, Error::OUT_OF_MEMORY, Error::INTERNAL,
                                    Error::ACCESS_DENIED, Error::UNSUPPORTED_OPERATION};
  return error != nullptr && !error->is_required && !is_lawful_thread_control(call) &&
         std::ranges::find(not_mistakes, error->id) == not_mistakes.end();
}

CTS_VARIANTS(omissions) {
  Variant& undetected = variant("freedom/undetected-agent-errors");
  for (const FunctionInfo& function : all_functions()) {
    undetected.also(function.id, is_agents_mistake, drop);
  }

  variant("freedom/no-address-maps").also(Event::CompiledMethodLoad, always, [](Call& call) {
    call.in<jint>("map_length") = 0;
    call.in<void*>("map") = nullptr;
    call.in<void*>("compile_info") = nullptr;
  });
  variant("freedom/no-generated-code")
      .also(Event::CompiledMethodLoad, always, drop)
      .also(Event::CompiledMethodUnload, always, drop)
      .also(Event::DynamicCodeGenerated, always, drop);
  variant("freedom/no-vm-object-alloc").also(Event::VMObjectAlloc, always, drop);

  const Effect none = deliver([](Call& call) { fill_outputs(call, 0); });
  variant("freedom/no-extensions")
      .also(Function::GetExtensionFunctions, always, none)
      .also(Function::GetExtensionEvents, always, none)
      .also(Function::SetExtensionEventCallback, &Call::succeeds,
            fail_with(Error::ILLEGAL_ARGUMENT));
}

}  // namespace
}  // namespace cts::faults
