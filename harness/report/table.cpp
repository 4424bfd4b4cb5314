#include "report/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace cts {

std::string format_text_table(const Table& table) {
  std::vector<std::size_t> widths;
  for (const Strings& row : table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], row[i].size());
    }
  }
  std::string text;
  for (const Strings& row : table) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += fmt::format("{:{}}", row[i], widths[i] + 2);
    }
    text += printable(line.erase(line.find_last_not_of(' ') + 1)) + '\n';
  }
  return text;
}

std::string format_markdown_table(Table table) {
  for (Strings& row : table) {
    std::ranges::transform(row, row.begin(), markdown_text);
  }
  return format_markup_table(table);
}

std::string format_markup_table(const Table& table) {
  std::string text;
  for (const Strings& row : table) {
    const std::string rule = text.empty() ? "|" + join(Strings(row.size(), "---|"), "") + "\n" : "";
    text += fmt::format("| {} |\n{}", join(row, " | "), rule);
  }
  return text;
}

std::string markdown_text(std::string_view text) {
  constexpr std::string_view markup = "\\`*[]<>|&~$";
  const std::string plain = " " + printable(text) + " ";
  const auto is_in_word = [&](std::size_t i) {
    return std::isalnum(static_cast<unsigned char>(plain[i])) != 0;
  };
  std::string escaped;
  for (std::size_t i = 1; i + 1 < plain.size(); ++i) {
    if (contains(markup, plain[i]) ||
        (plain[i] == '_' && !(is_in_word(i - 1) && is_in_word(i + 1)))) {
      escaped += '\\';
    }
    escaped += plain[i] == '\n' ? ' ' : plain[i];
  }
  return escaped;
}

}  // namespace cts
