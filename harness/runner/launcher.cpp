#include "runner/launcher.hpp"

#include <unistd.h>
#include <wordexp.h>

#include <cstdlib>
#include <optional>

#include "support/input_error.hpp"

namespace cts {
namespace {

bool is_program(const fs::path& file) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0;
}

std::optional<fs::path> find_program(const std::string& name) {
  const char* path = std::getenv("PATH");
  const bool is_bare = name.find('/') == std::string::npos;
  for (const std::string& folder : split(is_bare && path != nullptr ? path : "", ":")) {
    if (is_program(fs::path(folder) / name)) {
      return fs::absolute(fs::path(folder) / name);
    }
  }
  return is_program(name) ? std::optional(fs::absolute(name)) : std::nullopt;
}

}  // namespace

std::string default_jvm() {
  if (const char* home = std::getenv("JAVA_HOME"); home != nullptr && *home != '\0') {
    return home;
  }
  if (const auto java = find_program("java")) {
    return *java;
  }
  throw InputError("no JVM to test: give --jvm, set JAVA_HOME or put java on PATH");
}

fs::path find_launcher(const std::string& jvm) {
  if (fs::is_directory(jvm)) {
    for (const char* launcher : {"bin/java", "jre/bin/java"}) {
      if (is_program(fs::path(jvm) / launcher)) {
        return fs::absolute(jvm) / launcher;
      }
    }
    throw InputError(fmt::format("no JVM at '{}': the folder has no executable bin/java", jvm));
  }
  if (const auto launcher = find_program(jvm)) {
    return *launcher;
  }
  throw InputError(fmt::format("no JVM at '{}': it {}", jvm,
                               fs::exists(jvm) ? "is not executable" : "does not exist"));
}

Strings parse_launcher_prefix(const std::string& command) {
  wordexp_t expansion{};
  if (wordexp(command.c_str(), &expansion, WRDE_NOCMD) != 0) {
    throw InputError(fmt::format("--launcher: '{}' is not a simple command", command));
  }
  Strings words(expansion.we_wordv, expansion.we_wordv + expansion.we_wordc);
  wordfree(&expansion);
  if (!words.empty()) {
    const auto program = find_program(words.front());
    if (!program) {
      throw InputError(fmt::format("--launcher: no program is named '{}'", words.front()));
    }
    words.front() = *program;
  }
  return words;
}

std::string with_absolute_path(const std::string& option) {
  for (const std::string_view prefix : {"-agentpath:", "-javaagent:", "@"}) {
    if (option.starts_with(prefix)) {
      const std::string rest = option.substr(prefix.size());
      const fs::path file = cut(rest, "=").first;
      if (file.is_relative() && fs::exists(file)) {
        return std::string(prefix) + (fs::current_path() / rest).string();
      }
    }
  }
  return option;
}

}  // namespace cts
