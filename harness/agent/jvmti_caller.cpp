#include "agent/jvmti_caller.hpp"

#include "agent/coverage.hpp"
#include "agent/show.hpp"

namespace cts {

std::string JvmtiCaller::take(char* text) const {
  if (text == nullptr) {
    throw Failure("the VM returned null for a string");
  }
  return own(text).get();
}

std::optional<std::string> JvmtiCaller::take_optional(char* text) const {
  return text != nullptr ? std::optional(take(text)) : std::nullopt;
}

void JvmtiCaller::check_list(const void* items, jint count) {
  if (count < 0 || (count > 0 && items == nullptr)) {
    throw Failure(words("the VM returned no list, with the count", count));
  }
}

void* JvmtiCaller::entry(Function function) const {
  void* pointer = table_entry(env_, function);
  if (pointer == nullptr) {
    throw Failure(words("the function table has a null slot for", function));
  }
  return pointer;
}

Error JvmtiCaller::result(Function function, jvmtiError code) const {
  const auto error = static_cast<Error>(code);
  if (is_measured()) {
    note_met(function, error);
  }
  return error;
}

void JvmtiCaller::throw_on_error(Function function, Error error) {
  if (error != Error::NONE) {
    throw JvmtiFailure(function, error);
  }
}

}  // namespace cts
