#pragma once

#include <optional>

#include "faults/variant.hpp"
#include "results/report.hpp"
#include "runner/suite.hpp"

namespace cts::faults {

/// A test, and what is known of its run without a fault.
struct Witness {
  const Test* test;
  /// What its expected trace says that it meets. Empty if that is unknown.
  Strings covers;
  /// Absent until a fault has called for the test.
  std::optional<Result> plain;

  /// False for a test that did not run to its end without a fault, and so can catch nothing.
  [[nodiscard]] bool may_be_fit() const;
  /// False once it is known that the test does not meet what the fault is about.
  [[nodiscard]] bool may_meet(const Variant& fault) const;
  [[nodiscard]] bool cites(const Subject& subject) const;
  /// Whether the result with a fault is a catch.
  [[nodiscard]] bool objects(const Result& result) const;
};

}  // namespace cts::faults
