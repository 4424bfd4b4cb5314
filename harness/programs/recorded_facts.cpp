#include "programs/recorded_facts.hpp"

namespace cts {
namespace {

/// The table is "index:line,..." in any order.
std::optional<int> line_at(const std::string& table, int location) {
  std::optional<int> line;
  int closest = -1;
  for (const std::string& entry : split(table, ",")) {
    const int start = parse_number(cut(entry, ":").first).value_or(-1);
    if (closest < start && start <= location) {
      closest = start;
      line = parse_number(cut(entry, ":").second);
    }
  }
  return line;
}

}  // namespace

void RecordedFacts::learn(std::string_view record) {
  const auto [name, value] = cut(record, " ");
  const auto [first, rest] = cut(value, " ");
  if (name == "jvm") {
    jvm_.properties[std::string(first)] = rest;
  } else if (name == "lines") {
    const auto [method, file] = cut(rest, " ");
    methods_[std::string(method)] = {std::string(first), std::string(file)};
  }
}

std::optional<SourceLine> RecordedFacts::source_of(std::string_view event) const {
  const Strings words = split(event, " ");
  for (std::size_t i = 1; i < words.size(); ++i) {
    const auto method = methods_.find(words[i]);
    if (method == methods_.end()) {
      continue;
    }
    const bool has_index = i + 1 < words.size() && words[i + 1].starts_with('@');
    if (!has_index && words.front() != "entry") {
      break;
    }
    const int location = has_index ? parse_number(words[i + 1].substr(1)).value_or(-1) : 0;
    if (const auto number = line_at(method->second.table, location)) {
      const fs::path package = fs::path(cut(words[i], ".").first).parent_path();
      return SourceLine{package / method->second.file, *number};
    }
  }
  return std::nullopt;
}

}  // namespace cts
