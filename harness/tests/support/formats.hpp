// For each kind of file that the runner reads: what it makes of one, as text that can be compared.
// The folder specimens has an example of each kind.
#pragma once

#include <map>
#include <string>

#include "json/json_report.hpp"
#include "report/html.hpp"
#include "report/junit.hpp"
#include "report/markdown.hpp"
#include "results/recorded_result.hpp"
#include "runner/mode.hpp"
#include "runner/problem_list.hpp"
#include "trace/trace_diff.hpp"

namespace cts {

inline std::string meaning_of_trace(const fs::path& file) {
  const ExpectedTrace expected = read_expected_trace(TraceReader(file));
  const Trace literal = read_trace(TraceReader(file));
  return TraceDiff(expected, 8, {}).exact() + TraceDiff(expected, 21, literal).in_context() +
         join(read_covers(file), " ");
}

inline std::string meaning_of_baseline(const fs::path& file) {
  return format_recorded_results(read_baseline(file));
}

inline std::string meaning_of_modes(const fs::path& file) {
  std::string text;
  for (const Mode& mode : read_modes({file})) {
    text += fmt::format("{} ({}) ({}) ({}) {}\n", mode.name, join(mode.sets, ","),
                        join(mode.vms, ","), join(mode.options, ","), mode.timeout_factor);
  }
  return text;
}

inline std::string meaning_of_problem_list(const fs::path& file) {
  std::string text;
  for (const Problem& problem : read_problem_list(file, "x86_64")) {
    text += fmt::format("{} {}\n", problem.test, problem.applies);
  }
  return text;
}

inline std::string meaning_of_report(const fs::path& file) {
  const Report report = read_json_report(file);
  return format_json(report) + format_junit(report) + format_markdown(report) + format_html(report);
}

struct FileFormat {
  std::string specimen;
  std::string (*meaning_of)(const fs::path&);
};

inline const std::map<std::string, FileFormat> file_formats{
    {"trace", {"trace.txt", meaning_of_trace}},
    {"baseline", {"baseline.toml", meaning_of_baseline}},
    {"modes", {"modes.toml", meaning_of_modes}},
    {"problem-list", {"problem-list.txt", meaning_of_problem_list}},
    {"report", {"report.json", meaning_of_report}}};

}  // namespace cts
