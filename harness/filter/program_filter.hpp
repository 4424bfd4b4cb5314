// What to observe of an arbitrary program, as the command line gives it and an agent receives it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "spec/catalogue.hpp"

namespace cts {

struct ProgramFilter {
  /// Families, such as "fields", or events, such as "FieldAccess".
  std::vector<std::string> events;
  // Globs. An empty list of classes means all but the JDK's; of methods or threads, all.
  std::vector<std::string> classes;
  std::vector<std::string> excluded_classes;
  std::vector<std::string> methods;
  std::vector<std::string> threads;
  std::string output;

  /// Reads "key=value,...", where output comes last and may hold commas.
  /// This and the next two throw std::invalid_argument with a message for the user.
  static ProgramFilter from_agent_options(std::string_view options);
  [[nodiscard]] std::string to_agent_options() const;
  [[nodiscard]] std::vector<Event> chosen_events() const;

  /// Given an internal name, such as "com/example/Point".
  [[nodiscard]] bool has_class(std::string_view name) const;
  [[nodiscard]] bool has_method(const std::string& name) const;
  [[nodiscard]] bool has_thread(const std::string& name) const;
};

}  // namespace cts
