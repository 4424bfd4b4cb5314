#include "cli/filter_options.hpp"
#include "programs/foreground.hpp"
#include "programs/java_command.hpp"
#include "programs/verdict.hpp"
#include "runner/launcher.hpp"

namespace cts {
namespace {

class VerifyCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("COMMAND", "...", command_, "After --, a Java launcher and its arguments");
    arguments.require("COMMAND");
    declare_scope(arguments, filter_);
    arguments.flag("--strict", is_strict_, "Ignore the suite's known deviations");
    arguments.example("jvmti-cts verify --include 'com.example.*' -- java -jar app.jar");
  }

  int run() override {
    const Suite suite;
    const ScratchFolder scratch;
    filter_.output = scratch.path() / "findings";
    command_.front() = find_launcher(command_.front());
    const Ending ending =
        run_in_foreground(with_agent(command_, agent_option(suite, "verify", filter_)));
    if (!fs::exists(filter_.output)) {
      throw InputError(fmt::format("the JVM {} and never loaded the agent", ending.description));
    }
    Verdict verdict(read_trace(TraceReader(filter_.output)));
    if (!is_strict_) {
      verdict.mark_known_deviations(suite);
    }
    return conclude(verdict, ending);
  }

 private:
  static int conclude(const Verdict& verdict, const Ending& ending) {
    if (verdict.jvm.properties.empty()) {
      throw InputError(fmt::format("the JVM {} before the program began", ending.description));
    }
    if (verdict.is_finished && verdict.events_checked == 0 && verdict.broken.empty()) {
      throw InputError(
          fmt::format("the JVM {}, and no code of the included classes ran", ending.description));
    }
    const Palette palette = Palette::for_standard_output();
    for (const BrokenRule& broken : verdict.broken) {
      fmt::print("{}", format_broken_rule(broken, palette));
    }
    const std::size_t failures = verdict.new_failures();
    const bool holds = failures == 0 && verdict.is_finished;
    const std::string extent =
        verdict.is_finished
            ? fmt::format("{} checked; the program {}", counted(verdict.events_checked, "event"),
                          ending.description)
            : fmt::format("the JVM {} before its VMDeath event", ending.description);
    fmt::print(
        "{}: {} breaks {} and has {} ({})\n",
        holds ? palette.paint("PASSED", Colour::green) : palette.paint("FAILED", Colour::red),
        printable(verdict.jvm.title()), counted(failures, "rule"),
        counted(verdict.broken.size() - failures, "known deviation"), extent);
    return holds ? exit_success : exit_failure;
  }

  Strings command_;
  ProgramFilter filter_;
  bool is_strict_ = false;
};

const CommandRegistration<VerifyCommand> verify_command(
    "verify", "Check the events of any Java program against its bytecode and the specification");

}  // namespace
}  // namespace cts
