#include "cli/shared_options.hpp"
#include "report/deviations_page.hpp"

namespace cts {
namespace {

class DeviationsCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    declare_suites(arguments, suites_);
    arguments.example("jvmti-cts deviations > docs/deviations.md");
  }

  int run() override {
    fmt::print("{}", format_deviations_page(Suite(suites_).all_known_deviations()));
    return exit_success;
  }

 private:
  Strings suites_;
};

const CommandRegistration<DeviationsCommand> deviations_command(
    "deviations", "Print the known deviations of each VM, as Markdown");

}  // namespace
}  // namespace cts
