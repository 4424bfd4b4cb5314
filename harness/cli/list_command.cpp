#include "cli/shared_options.hpp"
#include "report/table.hpp"

namespace cts {
namespace {

class ListCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    declare_selection(arguments, selection_);
    declare_suites(arguments, suites_);
    arguments.flag("-l,--long", is_long_, "Add each test's level, first JDK release and rule");
    arguments.example("jvmti-cts list --long --covers MethodExit");
  }

  int run() override {
    const Suite suite(suites_);
    Table table;
    for (const Test* test : select_tests(suite, selection_)) {
      table.push_back({test->name, test->is_recommended ? "recommended" : "required",
                       std::to_string(test->since), test->rule});
      table.back().resize(is_long_ ? table.back().size() : 1);
    }
    fmt::print("{}", format_text_table(table));
    return exit_success;
  }

 private:
  Selection selection_;
  Strings suites_;
  bool is_long_ = false;
};

const CommandRegistration<ListCommand> list_command("list", "List the tests");

}  // namespace
}  // namespace cts
