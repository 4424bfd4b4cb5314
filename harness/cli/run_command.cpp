#include "cli/report_files.hpp"
#include "cli/shared_options.hpp"

namespace cts {
namespace {

class RunCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    declare_run(arguments, request_);
    declare_suites(arguments, suites_);
    arguments.flag("--fail-fast", request_.fails_fast,
                   "Stop at the first result that fails the run");
    arguments.flag("--strict", request_.is_strict, "Ignore the suite's known deviations");
    arguments.option("--baseline", "FILE", request_.baseline,
                     "Fail on any result that is worse than the recorded one");
    arguments.option("--problem-list", "FILE", request_.problem_lists,
                     "Leave out the tests in a jtreg problem list; repeatable");
    arguments.option("--repeat", "N", request_.retry_policy.repeat, 1,
                     "Run each test N times; one whose results vary is flaky");
    arguments.option("--retries", "N", request_.retry_policy.retries, 0,
                     "Run a failing test up to N more times, and let flaky tests through");
    arguments.option("--shard", "I/N", shard_, "Run the I-th of N parts, counted from 1");
    arguments.option("--run-id", "TEXT", request_.run_id,
                     "Name the run, so that merge refuses the shards of another");
    files_.declare(arguments);
    arguments.option("--keep", "DIR", request_.keep_folder,
                     "Copy the trace, output and files of each test that goes wrong");
    arguments.flag("-q,--quiet", is_quiet_, "Print only what went wrong, and the summary");
    arguments.example("jvmti-cts run --jvm /opt/jdk-21 --junit results.xml 'methods/*'");
  }

  int run() override {
    request_.shard = Shard::parse(shard_);
    files_.prepare();
    const Suite suite(suites_);
    Console console(is_quiet_);
    const Report report = run_suite(suite, request_, shown_on(console));
    return files_.conclude(report, suite, console);
  }

 private:
  RunRequest request_;
  Strings suites_;
  std::string shard_ = "1/1";
  ReportFiles files_;
  bool is_quiet_ = false;
};

const CommandRegistration<RunCommand> run_command("run", "Run tests on one or more JVMs");

}  // namespace
}  // namespace cts
