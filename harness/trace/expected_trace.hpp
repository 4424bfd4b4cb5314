#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "trace/trace_reader.hpp"

namespace cts {

/// A line or a block of an expected trace.
struct Pattern {
  enum class Kind : std::uint8_t { line, sequence, either, unordered };

  Kind kind = Kind::sequence;
  std::string text;
  /// A sequence's items, an either's sequences, or an unordered group's lines.
  std::vector<Pattern> parts;
  int first_release = 0;
  int last_release = std::numeric_limits<int>::max();

  [[nodiscard]] bool holds_for(int release) const {
    return first_release <= release && release <= last_release;
  }
};

/// A sequence for each section.
using ExpectedTrace = std::map<std::string, Pattern>;

ExpectedTrace read_expected_trace(TraceReader reader);

}  // namespace cts
