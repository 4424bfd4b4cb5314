// A call of any function of the catalogue, whose arguments are valid until a test replaces one.
#pragma once

#include <array>
#include <cstring>
#include <vector>

#include "testing/cts.hpp"

/// An argument of any type that a JVMTI function takes.
class Argument {
 public:
  template <typename T>
  // NOLINTNEXTLINE(*-explicit-*): a table of arguments reads as a list of values.
  Argument(T value) {
    static_assert(sizeof value <= sizeof bytes_);      // NOLINT(bugprone-sizeof-expression)
    std::memcpy(bytes_.data(), &value, sizeof value);  // NOLINT(bugprone-sizeof-expression)
  }
  Argument(std::nullptr_t) {}  // NOLINT(*-explicit-*)

  template <typename T>
  [[nodiscard]] T as() const {
    T value;
    std::memcpy(&value, bytes_.data(), sizeof value);  // NOLINT(bugprone-sizeof-expression)
    return value;
  }

 private:
  std::array<std::byte, sizeof(jlong)> bytes_{};
};

/// Makes the handles that valid calls use from the arguments of Samples.java's hand-over. Until
/// then they are null.
void take_samples(const Call& call);

/// Makes them from a class of the library, for the start phase.
void take_early_samples();

/// The argument that stands for `object` in this parameter: itself, or a list that holds it.
Argument holding(const Parameter& parameter, jobject object);

class SampleCall {
 public:
  explicit SampleCall(const FunctionInfo& function);

  SampleCall& with(std::string_view parameter, Argument argument);
  [[nodiscard]] Error make(const JvmtiCaller& env) const;

 private:
  /// Room for the largest output.
  using Output = std::array<jlong, 16>;

  const FunctionInfo& function_;
  std::vector<Output> outputs_;
  std::vector<Argument> arguments_;
};
