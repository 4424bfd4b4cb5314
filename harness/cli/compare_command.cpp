#include <fmt/core.h>

#include <algorithm>

#include "arguments/command.hpp"
#include "json/json_report.hpp"
#include "report/comparison_report.hpp"

namespace cts {
namespace {

class CompareCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("BEFORE", "", before_, "The earlier JSON report");
    arguments.option("AFTER", "", after_, "The later JSON report");
    arguments.require("BEFORE");
    arguments.require("AFTER");
    arguments.example("jvmti-cts compare yesterday.json today.json");
  }

  int run() override {
    const Report before = read_json_report(before_);
    const Report after = read_json_report(after_);
    const std::vector<JvmComparison> comparisons = compare_reports(before, after);
    fmt::print("{}", format_comparison(comparisons, Palette::for_standard_output()));
    if (!after.is_complete) {
      fmt::print("{} is incomplete: its run stopped early\n", after_);
      return exit_failure;
    }
    return std::ranges::any_of(comparisons, &JvmComparison::has_regressed) ? exit_failure
                                                                           : exit_success;
  }

 private:
  std::string before_;
  std::string after_;
};

const CommandRegistration<CompareCommand> compare_command(
    "compare", "Show what changed between two reports; exit 1 if something got worse");

}  // namespace
}  // namespace cts
