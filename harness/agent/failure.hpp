#pragma once

#include <stdexcept>
#include <utility>

#include "spec/catalogue.hpp"

namespace cts {

/// Ends the current handler. Its text becomes a trace line, so the diff names the cause.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class JvmtiFailure : public Failure {
 public:
  JvmtiFailure(Function function, Error error);
  [[nodiscard]] Error error() const { return error_; }

 private:
  Error error_;
};

/// The error of the first JVMTI call in `action` that fails, or NONE.
template <typename Action>
Error error_of(Action&& action) {
  try {
    std::forward<Action>(action)();
    return Error::NONE;
  } catch (const JvmtiFailure& failure) {
    return failure.error();
  }
}

}  // namespace cts
