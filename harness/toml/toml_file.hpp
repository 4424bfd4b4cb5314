// The shape that all of the suite's TOML files have: `version = 1`, then one array of tables.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"
#include "support/input_error.hpp"
#include "support/text.hpp"

namespace cts {

/// A table whose values are texts, numbers or lists of them, all held as text.
struct TomlTable {
  struct Value {
    Strings items;
    std::size_t line;
  };

  fs::path file;
  std::size_t line = 0;
  std::size_t last_line = 0;
  std::map<std::string, Value> values;
  /// Those above the table and inside it, each with its '#'.
  Strings comments;

  /// Empty if the key is absent. A single value counts as a list of one.
  [[nodiscard]] Strings list(const std::string& key) const;
  /// Empty if the key is absent.
  [[nodiscard]] std::string text(const std::string& key) const;
  /// Throws unless each key has a value that is not empty.
  void require(const Strings& keys) const;
  /// An error at the key's line.
  [[nodiscard]] InputError error(const std::string& key, std::string_view cause) const;
};

/// The `[[name]]` tables of a file. Any other table or key is an error.
std::vector<TomlTable> read_toml_tables(const fs::path& file, const std::string& name,
                                        const Strings& keys);

/// The comment lines at the start of a file, which belong to no table.
std::string read_toml_preamble(const fs::path& file);

/// A quoted string on one line.
std::string toml_string(const std::string& text);

}  // namespace cts
