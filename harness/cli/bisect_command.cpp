#include "cli/shared_options.hpp"
#include "cli/single_test.hpp"

namespace cts {
namespace {

class BisectCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("TEST", "NAME", test_, "One test");
    arguments.require("TEST");
    arguments.option("JDK", "...", request_.jvms.jvms, "Two or more builds, oldest first");
    arguments.require("JDK");
    arguments.option("--jvm-option", "OPTION", request_.jvms.options,
                     "Give each JVM an option; repeatable");
    arguments.option("--timeout-factor", "X", request_.jvms.timeout_factor,
                     "Multiply the 30 s that each JVM may take");
    declare_suites(arguments, suites_);
    arguments.example("jvmti-cts bisect classes/declared_methods /opt/jdk-11.0.1 /opt/jdk-11.0.30");
  }

  // A test takes so little time that every build is tried. Halving the list would miss a change
  // that a later build undoes.
  int run() override {
    const Suite suite(suites_);
    const Report report = run_single_test(suite, test_, request_);
    if (report.results.size() < 2) {
      throw InputError("give at least two different builds");
    }
    const Result* previous = nullptr;
    Strings changes;
    for (const Result& result : report.results) {
      fmt::print("{:11} {}\n", name_of(result.outcome), label(report, result));
      if (previous != nullptr &&
          (result.outcome != previous->outcome || result.diff != previous->diff)) {
        changes.push_back(describe_change(report, *previous, result));
      }
      previous = &result;
    }
    if (changes.empty()) {
      fmt::print("\nEvery build gives the same result.\n");
      return exit_failure;
    }
    fmt::print("\nThe first build that differs is {}", join(changes, "\nThe next is "));
    return exit_success;
  }

 private:
  static std::string label(const Report& report, const Result& result) {
    return printable(fmt::format("{} ({})", result.jvm, report.jvm_of(result).title()));
  }

  static std::string describe_change(const Report& report, const Result& before,
                                     const Result& after) {
    const Result& wrong = is_deviation(after.outcome) ? after : before;
    return fmt::format("{}: {}, after {}{} on {}\n{}", label(report, after), name_of(after.outcome),
                       before.outcome == after.outcome ? "another " : "", name_of(before.outcome),
                       label(report, before),
                       is_deviation(wrong.outcome)
                           ? format_details(wrong, Length::brief, Palette::for_standard_output())
                           : "");
  }

  std::string test_;
  RunRequest request_;
  Strings suites_;
};

const CommandRegistration<BisectCommand> bisect_command(
    "bisect", "Find the first of some builds on which a test's result differs");

}  // namespace
}  // namespace cts
