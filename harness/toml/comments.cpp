#include "toml/comments.hpp"

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"

namespace cts {
namespace {

// Of the string that the text starts with, including its quotes.
std::size_t string_length(std::string_view text) {
  const char quote = text.front();
  const bool is_multiline = text.starts_with(std::string(3, quote));
  const std::string_view delimiter = text.substr(0, is_multiline ? 3 : 1);
  std::size_t at = delimiter.size();
  while (at < text.size() && !text.substr(at).starts_with(delimiter)) {
    at += quote == '"' && text[at] == '\\' ? 2 : 1;
  }
  // A multi-line string may end in quotes of its own.
  return std::min(is_multiline ? text.find_first_not_of(quote, at) : at + 1, text.size());
}

}  // namespace

std::vector<TomlComment> find_comments(std::string_view text) {
  std::vector<TomlComment> comments;
  std::size_t line = 1;
  bool is_preamble = true;
  for (text = without_byte_order_mark(text); !text.empty();) {
    std::string_view token = text.substr(0, std::max<std::size_t>(text.find_first_of("#\"'"), 1));
    if (text.starts_with('#')) {
      token = cut(text, "\n").first;
      comments.push_back({std::string(trim(token)), line, is_preamble});
    } else if (text.starts_with('"') || text.starts_with('\'')) {
      token = text.substr(0, string_length(text));
    } else if (!trim(token).empty()) {
      is_preamble = false;
    }
    line += std::ranges::count(token, '\n');
    text.remove_prefix(token.size());
  }
  return comments;
}

}  // namespace cts
