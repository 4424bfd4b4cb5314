#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cts {

struct TomlComment {
  /// With its '#'.
  std::string text;
  std::size_t line;
  /// Whether only comments come before it.
  bool is_preamble;
};

/// The comments of a valid TOML text, which toml++ drops.
std::vector<TomlComment> find_comments(std::string_view text);

}  // namespace cts
