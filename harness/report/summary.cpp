#include "report/summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace cts {

std::string tally(const std::vector<const Result*>& results) {
  std::map<Status, int> counts;
  for (const Result* result : results) {
    ++counts[result->status];
  }
  Strings parts;
  for (const auto& [status, count] : counts) {
    parts.push_back(fmt::format("{} {}", count, name_of(status)));
  }
  return parts.empty() ? "no results" : join(parts, ", ");
}

std::string conformance(const Report& report, const JvmInfo& jvm) {
  std::size_t broken = 0;
  std::size_t known = 0;
  std::size_t passed = 0;
  std::size_t errors = 0;
  std::size_t advised = 0;
  for (const Result* result : report.results_on(jvm)) {
    if (is_deviation(result->status)) {
      ++(result->is_recommended ? advised : broken);
      known += result->status == Status::known && !result->is_recommended ? 1 : 0;
    }
    passed += result->status == Status::pass ? 1 : 0;
    errors += result->status == Status::error ? 1 : 0;
  }
  if (broken > 0) {
    return fmt::format("does not conform: it deviates in {}{}", counted(broken, "required test"),
                       known > 0 ? fmt::format(" ({} known)", known) : "");
  }
  if (errors > 0 || passed == 0) {
    return errors > 0 ? "no verdict: some tests could not run" : "no verdict: no test passed";
  }
  if (advised > 0) {
    return fmt::format("deviates in {} only", counted(advised, "recommended test"));
  }
  const bool is_whole = report.is_complete && report.is_whole_suite && report.shard_count == 1;
  return is_whole ? "no deviation in any test that it supports"
                  : "no deviation in the tests that ran";
}

std::string verdict(const Report& report) {
  const std::size_t failing = std::ranges::count_if(report.results, &Result::fails_run);
  const std::string reason =
      failing > 0
          ? fmt::format("{} of {} {} the run", failing, counted(report.results.size(), "result"),
                        failing == 1 ? "fails" : "fail")
          : fmt::format("none of {} fails the run", counted(report.results.size(), "result"));
  if (!report.is_complete) {
    return fmt::format("{}: the run stopped early; {}", failing > 0 ? "FAILED" : "INCOMPLETE",
                       reason);
  }
  if (report.results.empty()) {
    return "FAILED: no test ran";
  }
  return (report.passes() ? "PASSED: " : "FAILED: ") + reason;
}

Strings notes_of(const Report& report) {
  Strings notes = report.notes;
  for (const auto& [name, value] : report.environment) {
    notes.push_back(fmt::format("the JVMs inherited {}={}", name, value));
  }
  if (report.shard_count > 1) {
    notes.push_back(fmt::format("this is shard {}/{}", report.shard, report.shard_count));
  }
  return notes;
}

std::string status_text(const Result& result) {
  std::string text(name_of(result.status));
  if (result.change != Change::none) {
    text += result.change == Change::improved ? " (improved)" : " (regressed)";
  }
  return text;
}

std::string reason_for(const Result& result) {
  const Citation& citation = result.citation;
  const std::string words = join(split(citation.clause + '\n' + citation.reason, "\n"), " ");
  const bool has_words = !words.empty() && result.change != Change::regressed;
  const std::string& reason = has_words ? words : result.message;
  return citation.bug.empty() ? reason : fmt::format("{} ({})", reason, citation.bug);
}

bool is_noteworthy(const Result& result) {
  return result.change != Change::none ||
         (result.status != Status::pass && result.status != Status::unsupported);
}

}  // namespace cts
