#include "programs/java_command.hpp"

#include <fmt/core.h>

namespace cts {

std::string agent_option(const Suite& suite, std::string_view tool, const ProgramFilter& filter) {
  // A wrong name is reported here, and not by a JVM that refuses to start.
  std::ignore = filter.chosen_events();
  return fmt::format("-agentpath:{}/tools/{}.so={}", suite.folder().string(), tool,
                     filter.to_agent_options());
}

Strings with_agent(Strings command, const std::string& option) {
  static const Strings agents{"-agentpath:*", "-agentlib:*", "-javaagent:*", "-Xrun*"};
  static const Strings with_value{
      "-cp",     "-classpath", "-p",       "--class-path",    "--*module-path",
      "--add-*", "--*-module", "--source", "--limit-modules", "--enable-native-access"};
  static const Strings last_options{"-jar", "-m", "--module", "--module=*"};

  std::size_t place = 1;
  for (std::size_t i = 1; i < command.size(); ++i) {
    const std::string& word = command[i];
    if (!word.starts_with('-') || matches_any_glob(last_options, word)) {
      break;
    }
    if (matches_any_glob(agents, word)) {
      place = i + 1;
    } else if (matches_any_glob(with_value, word) && word.find('=') == std::string::npos) {
      ++i;
    }
  }
  command.insert(command.begin() + static_cast<std::ptrdiff_t>(place), option);
  return command;
}

}  // namespace cts
