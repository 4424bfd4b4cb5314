#include "cli/report_files.hpp"
#include "cli/shared_options.hpp"
#include "json/json_report.hpp"
#include "results/merge.hpp"

namespace cts {
namespace {

class MergeCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("REPORT", "...", inputs_, "The JSON report of each shard, or of a whole run");
    arguments.require("REPORT");
    declare_suites(arguments, suites_);
    files_.declare(arguments);
    arguments.example("jvmti-cts merge shard-*.json --html report.html");
  }

  int run() override {
    files_.prepare();
    std::vector<NamedReport> shards;
    for (const std::string& file : inputs_) {
      shards.push_back({file, read_json_report(file)});
    }
    Console console;
    return files_.conclude(merge_shards(std::move(shards)), Suite(suites_), console);
  }

 private:
  Strings inputs_;
  Strings suites_;
  ReportFiles files_;
};

const CommandRegistration<MergeCommand> merge_command(
    "merge", "Join the reports of a run's shards, or write a report in another form");

}  // namespace
}  // namespace cts
