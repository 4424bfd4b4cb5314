#include "cli/report_files.hpp"

#include <functional>

#include "cli/shared_options.hpp"
#include "json/json_report.hpp"
#include "report/html.hpp"
#include "report/junit.hpp"
#include "report/markdown.hpp"
#include "results/baseline.hpp"
#include "toml/toml_file.hpp"

namespace cts {

void ReportFiles::declare(Arguments& arguments) {
  arguments.option("--json", "FILE", json_, "Write the results as JSON");
  arguments.option("--junit", "FILE", junit_, "Write the results as JUnit XML");
  arguments.option("--html", "FILE", html_, "Write the results as one self-contained page");
  arguments.option("--markdown", "FILE", markdown_, "Write a summary for a CI job's page");
  arguments.option("--write-baseline", "FILE", baseline_,
                   "Record the results, keeping the reasons and comments that the file has");
}

void ReportFiles::prepare() {
  std::vector<fs::path> chosen;
  for (const std::string& file : {json_, junit_, html_, markdown_, baseline_}) {
    if (file.empty()) {
      continue;
    }
    check_replaceable(file);
    if (const fs::path path = fs::absolute(file).lexically_normal(); !fs::is_other(path)) {
      if (contains(chosen, path)) {
        throw InputError(fmt::format("two reports would both be written to {}", file));
      }
      chosen.push_back(path);
    }
  }
  if (fs::is_regular_file(baseline_) && !fs::is_empty(baseline_)) {
    old_baseline_ = read_baseline(baseline_);
    old_preamble_ = read_toml_preamble(baseline_);
  }
}

std::string ReportFiles::format_baseline(const Report& report, const Suite& suite) const {
  if (!report.is_complete) {
    throw InputError(fmt::format("{} was not written, because the run stopped early", baseline_));
  }
  const auto exists = [&](const std::string& test) { return suite.find(test) != nullptr; };
  return old_preamble_ + format_recorded_results(updated_baseline(old_baseline_, report, exists));
}

int ReportFiles::conclude(const Report& report, const Suite& suite, Console& console) const {
  Strings failures;
  const auto write = [&](const std::string& file,
                         const std::function<std::string(const Report&)>& format) {
    try {
      if (!file.empty()) {
        replace_file(file, format(report));
      }
    } catch (const InputError& error) {
      failures.emplace_back(error.what());
    }
  };
  write(json_, format_json);
  write(junit_, format_junit);
  write(html_, format_html);
  write(markdown_, format_markdown);
  write(baseline_, [&](const Report&) { return format_baseline(report, suite); });
  console.summarize(report);
  if (!failures.empty()) {
    throw InputError(join(failures, "; "));
  }
  return exit_status_of(report);
}

}  // namespace cts
