#include "support/text.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include <boost/crc.hpp>
#include <boost/locale/utf.hpp>
#include <charconv>

namespace cts {
namespace {

std::string shell_word(const std::string& word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./@%";
  if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) {
    return word;
  }
  std::string quoted = "'";
  for (const char character : word) {
    quoted += character == '\'' ? std::string("'\\''") : std::string(1, character);
  }
  return quoted + "'";
}

bool is_printable(std::uint32_t code) {
  return code == '\n' || code == '\t' || (code >= 0x20 && code < 0x7f) ||
         (code >= 0xa0 && code < 0xfffe) || (code >= 0x10000 && code <= 0x10ffff);
}

}  // namespace

std::string_view trim(std::string_view text) {
  const auto is_blank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && is_blank(text.front())) {
    text.remove_prefix(1);
  }
  while (!text.empty() && is_blank(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

Strings split(std::string_view text, std::string_view separators) {
  Strings pieces;
  for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const auto end = text.find_first_of(separators, start);
    pieces.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::pair<std::string_view, std::string_view> cut(std::string_view text,
                                                  std::string_view separator) {
  const auto at = text.find(separator);
  if (at == std::string_view::npos) {
    return {text, {}};
  }
  return {text.substr(0, at), text.substr(at + separator.size())};
}

std::string join(const Strings& pieces, std::string_view separator) {
  std::string joined;
  for (const std::string& piece : pieces) {
    joined.append(&piece == pieces.data() ? "" : separator).append(piece);
  }
  return joined;
}

std::optional<int> parse_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end != text.end() || text.starts_with('-')) {
    return std::nullopt;
  }
  return number;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool matches_glob(const std::string& glob, const std::string& text) {
  return fnmatch(glob.c_str(), text.c_str(), 0) == 0;
}

bool matches_any_glob(const Strings& globs, const std::string& text) {
  return std::ranges::any_of(globs, [&](const auto& glob) { return matches_glob(glob, text); });
}

std::string shell_command(const Strings& words) {
  Strings quoted;
  std::ranges::transform(words, std::back_inserter(quoted), shell_word);
  return join(quoted, " ");
}

std::string printable(std::string_view bytes) {
  std::string text;
  for (auto next = bytes.begin(); next != bytes.end();) {
    const auto start = next;
    if (is_printable(boost::locale::utf::utf_traits<char>::decode(next, bytes.end()))) {
      text.append(start, next);
    } else {
      text += fmt::format("\\x{:02x}", static_cast<unsigned char>(*start));
      next = start + 1;
    }
  }
  return text;
}

std::uint32_t stable_hash(std::string_view text) {
  boost::crc_32_type checksum;
  checksum.process_bytes(text.data(), text.size());
  return checksum.checksum();
}

}  // namespace cts
