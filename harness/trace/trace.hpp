#pragma once

#include <map>
#include <string>
#include <string_view>

#include "trace/trace_reader.hpp"

namespace cts {

/// What an agent wrote, held in memory.
struct Trace {
  std::map<std::string, Strings> sections;
  /// Without their '@'.
  Strings records;

  /// What follows the name in each record of that name.
  [[nodiscard]] Strings values_of(std::string_view record_name) const;
  [[nodiscard]] bool has(std::string_view record_name) const;
};

Trace read_trace(TraceReader reader);

/// As an expected trace: each section once, and equal sections under shared headers.
std::string format_as_expected(const Trace& trace, const Strings& covers);

/// The functions and events in the values of @met records, sorted.
Strings covered_names(const Strings& met);
/// The names in a trace file's @covers records.
Strings read_covers(const fs::path& file);
/// The text of a trace file, with these names as its only @covers records.
std::string with_covers(std::string_view text, const Strings& names);

}  // namespace cts
