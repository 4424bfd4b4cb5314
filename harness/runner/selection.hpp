#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/suite.hpp"

namespace cts {

struct Selection {
  /// None stands for all tests, and an area's name for its tests.
  Strings globs;
  /// Functions and events, of which a test must have met at least one.
  Strings covers;
};

using Tests = std::vector<const Test*>;

/// Sorted. It is an error if the selection, or any of its globs, matches nothing.
Tests select_tests(const Suite& suite, const Selection& selection);

/// One of `count` parts of a run, counted from 1.
struct Shard {
  int index = 1;
  int count = 1;

  /// From "I/N".
  static Shard parse(std::string_view text);
  [[nodiscard]] bool contains(std::string_view test_name) const;
};

}  // namespace cts
