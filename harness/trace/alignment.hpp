#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "trace/expected_trace.hpp"

namespace cts {

struct Edit {
  enum class Kind : char { same = ' ', missing = '-', extra = '+' };

  Kind kind;
  std::string line;
};

/// The fewest edits that turn any of the pattern's expansions into the lines. All are `same`
/// exactly if the pattern allows the lines. Where finding the fewest would take too long, there
/// may be more than needed.
std::vector<Edit> align(const Pattern& pattern, int release, const Strings& lines);

}  // namespace cts
