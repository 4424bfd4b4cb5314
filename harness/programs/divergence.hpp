// Where two recorded traces part, found in two passes with little memory.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "programs/recorded_facts.hpp"

namespace cts {

/// One for the first trace and one for the second.
template <typename Value>
using Both = std::array<Value, 2>;

struct Divergence {
  std::string section;
  /// How many lines the two have in common before they part.
  std::size_t equal_lines = 0;
  /// The last few of those.
  Strings before;
  /// The next few lines of each. None means that the section ends there.
  Both<Strings> after;
};

struct TraceComparison {
  Both<RecordedFacts> facts;
  Both<std::size_t> line_counts{};
  /// Whether a recording stops short of the VM's end.
  Both<bool> is_cut_off{};
  std::size_t differing_sections = 0;
  /// Of the first sections that differ, by name.
  std::vector<Divergence> divergences;
};

/// Lines are compared as text, so the blocks of an expected trace have no meaning here.
TraceComparison compare_traces(const Both<fs::path>& files, std::size_t most_divergences);

}  // namespace cts
