#include "cli/report_files.hpp"

#include "json/json_report.hpp"
#include "report/junit.hpp"
#include "results/baseline.hpp"
#include "support/input_error.hpp"

namespace cts {

void ReportFiles::declare(Arguments& arguments) {
  arguments.option("--json", "FILE", json_, "Write the results as JSON");
  arguments.option("--junit", "FILE", junit_, "Write the results as JUnit XML");
  arguments.option("--write-baseline", "FILE", baseline_,
                   "Record the results, keeping the reasons that the file has");
}

void ReportFiles::prepare() {
  for (const std::string& file : {json_, junit_, baseline_}) {
    if (!file.empty()) {
      check_replaceable(file);
    }
  }
  if (fs::is_regular_file(baseline_) && !fs::is_empty(baseline_)) {
    old_baseline_ = read_baseline(baseline_);
  }
}

void ReportFiles::write(const Report& report, const Suite& suite) const {
  Strings failures;
  const auto write_one = [&](const std::string& file, const auto& format) {
    try {
      if (!file.empty()) {
        replace_file(file, format(report));
      }
    } catch (const InputError& error) {
      failures.emplace_back(error.what());
    }
  };
  write_one(json_, format_json);
  write_one(junit_, format_junit);
  write_one(baseline_, [&](const Report&) {
    if (!report.is_complete) {
      throw InputError(fmt::format("{} was not written, because the run stopped early", baseline_));
    }
    const auto exists = [&](const std::string& test) { return suite.find(test) != nullptr; };
    return format_recorded_results(updated_baseline(old_baseline_, report, exists));
  });
  if (!failures.empty()) {
    throw InputError(join(failures, "; "));
  }
}

}  // namespace cts
