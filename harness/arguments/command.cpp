#include "arguments/command.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>
#include <map>

namespace cts {
namespace {

struct RegisteredCommand {
  std::string summary;
  std::unique_ptr<Command> command;
};

std::map<std::string, RegisteredCommand>& registered_commands() {
  static std::map<std::string, RegisteredCommand> commands;
  return commands;
}

constexpr int largest_number = 1'000'000;

}  // namespace

void Arguments::flag(Text name, bool& value, Text help) { parser_.add_flag(name, value, help); }

void Arguments::option(Text name, Text placeholder, std::string& value, Text help) {
  parser_.add_option(name, value, help)->option_text(placeholder);
}

void Arguments::option(Text name, Text placeholder, std::vector<std::string>& values, Text help) {
  CLI::Option* added = parser_.add_option(name, values, help)->option_text(placeholder);
  // Otherwise `--jvm X GLOB` would take the glob for a second JVM.
  added->allow_extra_args(added->get_positional());
}

void Arguments::option(Text name, Text placeholder, int& value, int least, Text help) {
  parser_.add_option(name, value, help)
      ->option_text(placeholder)
      ->check(CLI::Range(least, largest_number));
}

void Arguments::option(Text name, Text placeholder, double& value, Text help) {
  const auto check = [](const std::string& text) {
    const double number = std::strtod(text.c_str(), nullptr);
    return number > 0 && number <= largest_number ? "" : text + " is not a number above zero";
  };
  parser_.add_option(name, value, help)->option_text(placeholder)->check(check);
}

void Arguments::require(Text name) { parser_.get_option(name)->required(); }

void Arguments::example(Text command_line) { parser_.footer("Example:\n  " + command_line); }

void register_command(const std::string& name, const std::string& summary,
                      std::unique_ptr<Command> command) {
  registered_commands()[name] = {summary, std::move(command)};
}

int run_command_line(int argc, const char* const* argv, const std::string& version) {
  CLI::App parser("A conformance suite for the JVM Tool Interface.", "jvmti-cts");
  parser.set_version_flag("--version", "jvmti-cts " + version);
  parser.require_subcommand(0, 1);
  for (const auto& [name, registered] : registered_commands()) {
    Arguments arguments(*parser.add_subcommand(name, registered.summary));
    registered.command->declare(arguments);
  }
  try {
    parser.parse(argc, argv);
    if (parser.get_subcommands().empty()) {
      std::cerr << parser.help();
      return exit_wrong_usage;
    }
    return registered_commands().at(parser.get_subcommands().front()->get_name()).command->run();
  } catch (const CLI::ParseError& error) {
    return parser.exit(error) == 0 ? exit_success : exit_wrong_usage;
  } catch (const std::exception& error) {
    std::cerr << "jvmti-cts: " << error.what() << '\n';
    return exit_wrong_usage;
  }
}

}  // namespace cts
