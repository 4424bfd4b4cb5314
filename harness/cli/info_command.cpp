#include "cli/shared_options.hpp"
#include "report/jvm_table.hpp"

namespace cts {
namespace {

class InfoCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    declare_jvms(arguments, request_);
    arguments.example("jvmti-cts info --jvm /opt/jdk-17 --jvm /opt/jdk-25");
  }

  int run() override {
    ProcessPool pool(processor_count());
    std::vector<JvmInfo> jvms;
    for (const Jvm& jvm : probe_jvms(request_, Suite(), pool)) {
      if (jvm.obstacle && jvm.obstacle->status == Status::error) {
        throw InputError(fmt::format("{}: {}\n{}", jvm.info.jvm, jvm.obstacle->message,
                                     trim(jvm.obstacle->output)));
      }
      if (jvm.obstacle) {
        fmt::print("{}: {}\n", jvm.info.jvm, jvm.obstacle->message);
      } else {
        jvms.push_back(jvm.info);
      }
    }
    if (pool.was_interrupted()) {
      throw InputError("interrupted");
    }
    Table table = identity_table(jvms);
    Table capabilities = capability_table(jvms);
    capabilities.front().clear();
    append(table, capabilities);
    fmt::print("{}", format_text_table(table));
    return exit_success;
  }

 private:
  JvmRequest request_;
};

const CommandRegistration<InfoCommand> info_command(
    "info", "Show the identity, JVMTI version and capabilities of JVMs, side by side");

}  // namespace
}  // namespace cts
