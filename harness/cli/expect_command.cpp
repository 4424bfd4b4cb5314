#include <cstdlib>
#include <map>

#include "cli/shared_options.hpp"
#include "results/baseline.hpp"

namespace cts {
namespace {

class ExpectCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    declare_run(arguments, request_);
    arguments.require("GLOB");
    declare_suites(arguments, suites_);
    arguments.flag("--known", wants_known_,
                   "Print entries for NAME.known.toml instead, to which you add the clause");
    arguments.flag("--strict", request_.is_strict, "Include the deviations that are known already");
    arguments.example("jvmti-cts expect --jvm /opt/jdk-25 methods/return_values");
  }

  int run() override {
    const Suite suite(suites_);
    return wants_known_ ? print_known_deviations(suite) : write_traces(suite);
  }

 private:
  [[nodiscard]] int print_known_deviations(const Suite& suite) const {
    const Report report = run_suite(suite, request_);
    int status = report.is_complete ? exit_success : exit_failure;
    for (const Result& result : report.results) {
      if (result.status == Status::error) {
        fmt::print(stderr, "{}: {}\n", result.test, result.message);
        status = exit_failure;
      }
    }
    const RecordedResults entries = draft_known_deviations(report);
    fmt::print("{}", entries.empty() ? "# No new deviation.\n" : format_recorded_results(entries));
    return status;
  }

  [[nodiscard]] int write_traces(const Suite& suite) const {
    if (const char* ci = std::getenv("CI"); ci != nullptr && *ci != '\0') {
      throw InputError("CI is set, and new expected traces need a person to review them");
    }
    if (request_.jvms.jvms.size() > 1) {
      throw InputError("an expected trace is drafted from one JVM; give --jvm once");
    }
    std::map<std::string, Trace> traces;
    RunObserver observer;
    observer.on_trace = [&](const Test& test, const Trace& trace) { traces[test.name] = trace; };
    const Report report = run_suite(suite, request_, observer);

    int status = report.is_complete ? exit_success : exit_failure;
    std::vector<fs::path> written;
    for (const Result& result : report.results) {
      const fs::path expected = fs::weakly_canonical(suite.find(result.test)->expected);
      if (result.status <= Status::known) {
        fmt::print("{}: {}, so nothing was written\n", result.test, name_of(result.status));
      } else if (!traces.contains(result.test)) {
        fmt::print("{}: {}\n{}", result.test, result.message,
                   format_details(result, Length::brief));
        status = exit_failure;
      } else if (!contains(written, expected)) {
        const fs::path draft = expected.string() + ".new";
        const Trace& trace = traces.at(result.test);
        fs::create_directories(draft.parent_path());
        replace_file(draft, format_as_expected(trace, covered_names(trace.values_of("met"))));
        written.push_back(expected);
        fmt::print("{}: check {} against the specification\n", result.test, draft.string());
      }
    }
    return status;
  }

  RunRequest request_;
  Strings suites_;
  bool wants_known_ = false;
};

const CommandRegistration<ExpectCommand> expect_command(
    "expect", "Draft expected traces as NAME.trace.new, or known deviations, for review");

}  // namespace
}  // namespace cts
