#include "authoring/scaffold.hpp"
#include "cli/filter_options.hpp"
#include "cli/shared_options.hpp"
#include "programs/source_program.hpp"
#include "programs/unattended.hpp"

namespace cts {
namespace {

class NewCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("TEST", "AREA/NAME", test_, "The new test");
    arguments.require("TEST");
    arguments.option("PROGRAM", "...", program_,
                     "A .java file and its arguments, to record and turn into the test");
    arguments.option("--suite", "DIR", own_suite_,
                     "A suite of your own, which need not exist; default: this checkout");
    declare_jvms(arguments, request_);
    declare_events(arguments, filter_);
    declare_scope(arguments, filter_);
    arguments.example("jvmti-cts new acme/counter --suite acme-tests --events fields Counter.java");
  }

  int run() override {
    const Suite suite;
    const fs::path root = own_suite_.empty() ? checkout_of(suite) : fs::path(own_suite_);
    Scaffold scaffold(suite, root, test_);
    const ScratchFolder scratch;
    if (program_.empty()) {
      scaffold.add_example();
    } else {
      filter_.output = scratch.path() / "trace";
      scaffold.add_program(record(suite));
    }
    for (const fs::path& file : scaffold.write()) {
      fmt::print("wrote {}\n", file.string());
    }
    fmt::print("Build and run it with:\n");
    if (own_suite_.empty()) {
      fmt::print("  {}\n", shell_command({root / "scripts/run", test_}));
    } else {
      fmt::print("  {} && {}\n  {}\n", shell_command({"cmake", "-S", root, "-B", root / "build"}),
                 shell_command({"cmake", "--build", root / "build", "--parallel"}),
                 shell_command({"jvmti-cts", "run", "--suite", root, test_}));
    }
    return exit_success;
  }

 private:
  static fs::path checkout_of(const Suite& suite) {
    const fs::path tests = suite.folder() / "sources/native-tests";
    if (!fs::is_symlink(tests)) {
      throw InputError("an installed suite takes no new tests; give --suite DIR for your own");
    }
    return fs::read_symlink(tests).parent_path();
  }

  [[nodiscard]] RecordedProgram record(const Suite& suite) const {
    const fs::path file = program_.front();
    if (file.extension() != ".java") {
      throw InputError(
          fmt::format("a test is made from a .java file, which {} is not", file.string()));
    }
    ProcessPool pool(1);
    const std::vector<Jvm> jvms = probe_working_jvms(request_, suite, pool);
    if (jvms.size() != 1) {
      throw InputError("a program is recorded on one JVM in one mode");
    }
    // The releases that the build compiles tests for.
    std::vector releases{8, 11, 17};
    std::erase_if(releases,
                  [&](int release) { return release > std::max(jvms[0].info.release, 8); });
    const SourceProgram source(file, jvms, releases, pool);
    const Strings arguments(program_.begin() + 1, program_.end());
    const ProgramFilter filter = with_single_events(filter_);
    const UnattendedRun run = record_on(jvms[0], source.arguments(arguments), filter, suite, pool);
    return {file,   source.release(),       source.main_class(), arguments,
            filter, run.ending.exit_status, jvms[0].info.title()};
  }

  std::string test_;
  Strings program_;
  std::string own_suite_;
  JvmRequest request_;
  ProgramFilter filter_;
};

const CommandRegistration<NewCommand> new_command(
    "new", "Write the files of a new test: an example to edit, or a recorded program");

}  // namespace
}  // namespace cts
