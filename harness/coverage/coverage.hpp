// How much of the specification a run met, by the agents' @met records.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "results/report.hpp"
#include "support/files.hpp"

namespace cts {

/// A function, an event, a capability, or a function with one of its errors.
struct CoverageItem {
  std::string name;
  /// Of a pair only.
  std::string error;
  /// Whether a VM must detect the error.
  bool is_required = false;
  int since = 0;
  /// The tests that met it.
  Strings tests;
  /// Why no test can provoke the pair, if that is recorded.
  std::string reason;

  /// The name, and the error if it has one.
  [[nodiscard]] std::string title() const { return error.empty() ? name : name + " " + error; }
};

using CoverageItems = std::vector<CoverageItem>;

struct CoverageFigure {
  std::string name;
  std::size_t met = 0;
  std::size_t total = 0;
};

struct Coverage {
  std::vector<CoverageFigure> figures;
  CoverageItems functions;
  CoverageItems events;
  CoverageItems capabilities;
  CoverageItems pairs;
};

Coverage measure_coverage(const Report& report);

/// Gives pairs their reasons from a file such as expected/unreachable.toml.
void add_unreachable_reasons(Coverage& coverage, const fs::path& file);

}  // namespace cts
