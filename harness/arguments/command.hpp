// Subcommands and their arguments. It keeps CLI11's headers out of every other file.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace cts {

/// Binds a command's arguments to variables. A name without a leading dash is a positional
/// argument, and "-j,--jobs" gives an option two names.
class Arguments {
 public:
  using Text = const std::string&;

  explicit Arguments(CLI::App& parser) : parser_(parser) {}

  void flag(Text name, bool& value, Text help);
  void option(Text name, Text placeholder, std::string& value, Text help);
  /// An option that may be repeated, or a positional argument that takes all the rest.
  void option(Text name, Text placeholder, std::vector<std::string>& values, Text help);
  void option(Text name, Text placeholder, int& value, int least, Text help);
  /// A number above zero.
  void option(Text name, Text placeholder, double& value, Text help);
  /// Makes an argument that was declared before mandatory.
  void require(Text name);
  /// Ends the command's help.
  void example(Text command_line);

 private:
  CLI::App& parser_;
};

class Command {
 public:
  virtual ~Command() = default;
  virtual void declare(Arguments& arguments) = 0;
  /// Returns the exit status. An exception is printed and gives exit_wrong_usage.
  virtual int run() = 0;
};

constexpr int exit_success = 0;
constexpr int exit_failure = 1;
constexpr int exit_wrong_usage = 2;

void register_command(const std::string& name, const std::string& summary,
                      std::unique_ptr<Command> command);

/// A constant of this type adds a subcommand to the program.
template <typename Subcommand>
struct CommandRegistration {
  CommandRegistration(const std::string& name, const std::string& summary) {
    register_command(name, summary, std::make_unique<Subcommand>());
  }
};

/// Runs the subcommand that the command line names, and returns the exit status.
int run_command_line(int argc, const char* const* argv, const std::string& version);

}  // namespace cts
