#pragma once

#include <vector>

#include "results/report.hpp"

namespace cts {

/// A test whose result differs. A side is null if that run lacks the test.
struct ResultChange {
  const Result* before;
  const Result* after;
  Change change;
};

/// What changed for one JVM and mode. A side is null if that run has no counterpart.
struct JvmComparison {
  const JvmInfo* before;
  const JvmInfo* after;
  Strings lost_capabilities;
  Strings gained_capabilities;
  std::vector<ResultChange> results;

  [[nodiscard]] bool has_regressed() const;
};

/// Pairs the JVMs by path, else by name and version, else in their order within each mode.
std::vector<JvmComparison> compare_reports(const Report& before, const Report& after);

}  // namespace cts
