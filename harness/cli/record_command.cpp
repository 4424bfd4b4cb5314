#include "cli/filter_options.hpp"
#include "programs/foreground.hpp"
#include "programs/java_command.hpp"
#include "runner/launcher.hpp"

namespace cts {
namespace {

class RecordCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("COMMAND", "...", command_, "After --, a Java launcher and its arguments");
    arguments.require("COMMAND");
    arguments.option("-o,--output", "FILE", filter_.output, "Where the trace goes");
    arguments.require("--output");
    declare_events(arguments, filter_);
    declare_scope(arguments, filter_);
    arguments.example("jvmti-cts record --events methods,fields -o app.trace -- java -jar app.jar");
  }

  int run() override {
    check_replaceable(filter_.output);
    command_.front() = find_launcher(command_.front());
    become(with_agent(command_, agent_option(Suite(), "record", with_single_events(filter_))));
  }

 private:
  Strings command_;
  ProgramFilter filter_;
};

const CommandRegistration<RecordCommand> record_command("record", "Trace any Java program");

}  // namespace
}  // namespace cts
