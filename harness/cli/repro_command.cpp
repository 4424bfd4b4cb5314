#include <algorithm>

#include "authoring/reproducer.hpp"
#include "cli/shared_options.hpp"
#include "cli/single_test.hpp"

namespace cts {
namespace {

class ReproCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("TEST", "NAME", test_, "One test");
    arguments.require("TEST");
    arguments.option("-o,--output", "DIR", folder_, "A new folder; default: repro-AREA-NAME");
    declare_jvms(arguments, request_.jvms);
    declare_suites(arguments, suites_);
    arguments.example("jvmti-cts repro fields/repeated_access --jvm /opt/jdk-8");
  }

  int run() override {
    if (folder_.empty()) {
      folder_ = "repro-" + test_;
      std::ranges::replace(folder_, '/', '-');
    }
    if (fs::exists(folder_) && !(fs::is_directory(folder_) && fs::is_empty(folder_))) {
      throw InputError(fmt::format("{} exists; remove it, or choose another with -o", folder_));
    }
    const Suite suite(suites_);
    const ScratchFolder kept;
    request_.keep_folder = kept.path();
    request_.keeps_passes = true;
    const Report report = run_single_test(suite, test_, request_);
    if (report.results.size() != 1) {
      throw InputError("a reproducer is for one JVM in one mode");
    }
    write_reproducer(folder_, suite, report, kept.path() / test_);
    fmt::print("{} on {}: {}\n", test_, printable(report.jvms.front().title()),
               name_of(report.results.front().outcome));
    fmt::print("Start with {}/bug-report.md, and run it with: sh {} JDK\n", folder_,
               shell_command({folder_ + "/run.sh"}));
    return exit_success;
  }

 private:
  std::string test_;
  std::string folder_;
  RunRequest request_;
  Strings suites_;
};

const CommandRegistration<ReproCommand> repro_command(
    "repro", "Write a folder that runs one test without jvmti-cts, with a draft bug report");

}  // namespace
}  // namespace cts
