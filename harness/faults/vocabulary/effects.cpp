#include "faults/vocabulary/effects.hpp"

#include <algorithm>

namespace cts::faults {

void drop(Call& call) {
  const bool is_heap_callback = !call.subject().callback_name().empty();
  if (!is_heap_callback) {
    call.answer(Error::NONE);
  } else if (call.subject().function() == Function::FollowReferences ||
             call.subject().function() == Function::IterateThroughHeap) {
    call.answer(JVMTI_VISIT_OBJECTS);
  } else {
    call.answer(JVMTI_ITERATION_CONTINUE);
  }
}

void twice(Call& call) {
  call.proceed();
  call.repeat();
}

Effect fail_with(Error error) {
  return [error](Call& call) { call.answer(error); };
}

Effect deliver(Effect change) {
  return [change = std::move(change)](Call& call) {
    if (!call.subject().is_function() || call.succeeds()) {
      change(call);
    }
  };
}

Effect spoil(std::string_view parameter) {
  return deliver([parameter](Call& call) {
    if (void* value = value_address(call, parameter)) {
      const auto parameters = call.subject().parameters();
      const Parameter& info = *std::ranges::find(parameters, parameter, &Parameter::name);
      spoilers(parameter, info.is_output ? pointee(info.type) : info.type)[0].change(call, value);
    }
  });
}

Effect edit(std::string_view list, Edit change) {
  return deliver([list, change = std::move(change)](Call& call) { edit_list(call, list, change); });
}

Effect clear_bits(std::string_view parameter, jint bits) {
  return alter<jint>(parameter, [bits](jint& value) { value &= ~bits; });
}

Effect set_bits(std::string_view parameter, jint bits) {
  return alter<jint>(parameter, [bits](jint& value) { value |= bits; });
}

Effect rewrite(std::string_view parameter, void (*change)(std::string&)) {
  return alter<char*>(parameter, [change](Call& call, char*& text) {
    if (text != nullptr) {
      std::string changed = text;
      change(changed);
      text = allocate_string(call, changed);
    }
  });
}

}  // namespace cts::faults
