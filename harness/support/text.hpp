#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cts {

using Strings = std::vector<std::string>;

std::string_view trim(std::string_view text);
/// The pieces that are not empty.
Strings split(std::string_view text, std::string_view separators);
/// What is before and after the first separator; without one, all of it is before.
std::pair<std::string_view, std::string_view> cut(std::string_view text,
                                                  std::string_view separator);
std::string join(const Strings& pieces, std::string_view separator);
/// The value of a run of digits.
std::optional<int> parse_number(std::string_view text);
/// Such as "1 test" or "2 tests".
std::string counted(std::size_t count, std::string_view noun);

bool matches_glob(const std::string& glob, const std::string& text);
bool matches_any_glob(const Strings& globs, const std::string& text);

/// A command line that a POSIX shell reads back as these words.
std::string shell_command(const Strings& words);
/// Text that is safe in a terminal, XML and JSON: control characters other than tab and newline,
/// and bytes that are not UTF-8, become \xNN.
std::string printable(std::string_view bytes);
/// The same on every machine and in every version.
std::uint32_t stable_hash(std::string_view text);

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value) {
  return std::find(range.begin(), range.end(), value) != range.end();
}

template <typename Value>
void append(std::vector<Value>& values, const std::vector<Value>& more) {
  values.insert(values.end(), more.begin(), more.end());
}

template <typename Value>
void add_once(std::vector<Value>& values, const Value& value) {
  if (!contains(values, value)) {
    values.push_back(value);
  }
}

}  // namespace cts
