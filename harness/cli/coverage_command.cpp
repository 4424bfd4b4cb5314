#include "cli/shared_options.hpp"
#include "json/json_report.hpp"
#include "report/coverage_report.hpp"
#include "report/summary.hpp"
#include "runner/covers_records.hpp"

namespace cts {
namespace {

class CoverageCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    declare_run(arguments, request_);
    declare_suites(arguments, suites_);
    arguments.option("--report", "FILE", report_, "Read a run's JSON report instead of running");
    arguments.flag("-l,--long", is_long_, "List every item with the tests that met it");
    arguments.option("--json", "FILE", json_, "Write every item and its tests as JSON");
    arguments.option("--markdown", "FILE", markdown_, "Write the coverage page");
    arguments.flag("--update", updates_, "Rewrite the @covers records of the tests that ran");
    arguments.flag("--check", checks_, "Exit 1 if --update would change a record");
    arguments.example("jvmti-cts coverage --jvm /opt/jdk-25 --markdown docs/coverage.md");
  }

  int run() override {
    check_usage();
    const Suite suite(suites_);
    const Report report = report_.empty() ? run_suite(suite, request_) : read_json_report(report_);
    if (!report.is_complete) {
      throw InputError("the run stopped early, so it says too little about coverage");
    }
    Coverage coverage = measure_coverage(report);
    if (const fs::path file = suite.folder() / "expected/unreachable.toml"; fs::exists(file)) {
      add_unreachable_reasons(coverage, fs::canonical(file));
    }
    if (!json_.empty()) {
      replace_file(json_, format_coverage_json(coverage));
    }
    if (!markdown_.empty()) {
      replace_file(markdown_, format_coverage_page(coverage, report));
    }
    const bool are_covers_right = !(updates_ || checks_) || review_covers(suite, report);
    if (!updates_ && !checks_) {
      fmt::print("{}",
                 is_long_ ? format_coverage_items(coverage) : format_coverage_summary(coverage));
    }
    return have_all_run(report) && are_covers_right ? exit_success : exit_failure;
  }

 private:
  void check_usage() const {
    if (!report_.empty() && (!request_.jvms.jvms.empty() || !request_.selection.globs.empty() ||
                             !request_.selection.covers.empty())) {
      throw InputError("--report takes the place of a run, so it goes without tests and JVMs");
    }
    if (updates_ && checks_) {
      throw InputError("give --update or --check, not both");
    }
    for (const std::string& file : {json_, markdown_}) {
      if (!file.empty()) {
        check_replaceable(file);
      }
    }
  }

  static bool have_all_run(const Report& report) {
    if (!report.passes()) {
      fmt::print(stderr, "note: the run behind these figures {}\n", verdict(report));
    }
    const auto error = std::ranges::find(report.results, Status::error, &Result::status);
    if (error != report.results.end()) {
      fmt::print(stderr, "error: {}\n", printable(error->test + ": " + error->message));
    }
    return error == report.results.end();
  }

  [[nodiscard]] bool review_covers(const Suite& suite, const Report& report) const {
    const std::vector<StaleCovers> stale = find_stale_covers(suite, report);
    for (const auto& [file, recorded, measured] : stale) {
      std::string changes;
      for (const std::string& name : recorded) {
        changes += contains(measured, name) ? "" : " -" + name;
      }
      for (const std::string& name : measured) {
        changes += contains(recorded, name) ? "" : " +" + name;
      }
      fmt::print("{}:{}\n", file.string(), changes);
      if (updates_) {
        replace_file(file, with_covers(read_file(file), measured));
      }
    }
    fmt::print("{} {}\n", counted(stale.size(), "trace"),
               updates_ ? "updated" : "with stale @covers records");
    return updates_ || stale.empty();
  }

  RunRequest request_;
  Strings suites_;
  std::string report_;
  std::string json_;
  std::string markdown_;
  bool is_long_ = false;
  bool updates_ = false;
  bool checks_ = false;
};

const CommandRegistration<CoverageCommand> coverage_command(
    "coverage", "Show which functions, events, capabilities and errors a run meets");

}  // namespace
}  // namespace cts
