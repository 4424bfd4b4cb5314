#include "toml/toml_file.hpp"

#include <toml++/toml.h>

#include <sstream>

#include "toml/comments.hpp"

namespace cts {
namespace {

std::size_t line_of(const toml::node& node) { return node.source().begin.line; }

std::string text_of(const toml::node& node, const fs::path& file) {
  if (const auto* text = node.as_string()) {
    return text->get();
  }
  if (const auto* number = node.as_integer()) {
    return std::to_string(number->get());
  }
  throw InputError(file, line_of(node), "expected a quoted text or a whole number");
}

TomlTable convert(const toml::table& source, const fs::path& file, const Strings& keys) {
  TomlTable table{file, line_of(source), line_of(source), {}, {}};
  for (const auto& [key, node] : source) {
    if (!contains(keys, key.str())) {
      throw InputError(file, line_of(node),
                       fmt::format("unknown key '{}'; use {}", key.str(), join(keys, ", ")));
    }
    TomlTable::Value& value = table.values[std::string(key.str())];
    value.line = line_of(node);
    table.last_line = std::max<std::size_t>(table.last_line, node.source().end.line);
    if (const toml::array* items = node.as_array()) {
      for (const toml::node& item : *items) {
        value.items.push_back(text_of(item, file));
      }
    } else {
      value.items.push_back(text_of(node, file));
    }
  }
  return table;
}

// A comment belongs to the first table that ends at or below it, or else to the last.
void attach_comments(std::vector<TomlTable>& tables, std::string_view text) {
  std::size_t owner = 0;
  for (const TomlComment& comment : find_comments(text)) {
    while (owner + 1 < tables.size() && tables[owner].last_line < comment.line) {
      ++owner;
    }
    if (!comment.is_preamble && !tables.empty()) {
      tables[owner].comments.push_back(comment.text);
    }
  }
}

toml::table parse_toml(const std::string& text, const fs::path& file) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw InputError(file, error.source().begin.line, printable(error.description()));
  }
}

}  // namespace

Strings TomlTable::list(const std::string& key) const {
  const auto value = values.find(key);
  return value == values.end() ? Strings{} : value->second.items;
}

std::string TomlTable::text(const std::string& key) const {
  const Strings items = list(key);
  if (items.size() > 1) {
    throw error(key, fmt::format("'{}' takes one value, not a list", key));
  }
  return items.empty() ? "" : items.front();
}

void TomlTable::require(const Strings& keys) const {
  for (const std::string& key : keys) {
    if (trim(join(list(key), "")).empty()) {
      throw error(key, fmt::format("'{}' is missing or empty", key));
    }
  }
}

InputError TomlTable::error(const std::string& key, std::string_view cause) const {
  const auto value = values.find(key);
  return {file, value == values.end() ? line : value->second.line, cause};
}

std::vector<TomlTable> read_toml_tables(const fs::path& file, const std::string& name,
                                        const Strings& keys) {
  const std::string text = read_file(file);
  const toml::table root = parse_toml(text, file);
  if (root["version"].value_exact<std::int64_t>() != 1) {
    throw InputError(file, root.contains("version") ? line_of(*root.get("version")) : 1,
                     "expected 'version = 1', the only version that this runner reads");
  }
  std::vector<TomlTable> tables;
  for (const auto& [key, node] : root) {
    if (key.str() == name && node.is_array_of_tables()) {
      for (const toml::node& table : *node.as_array()) {
        tables.push_back(convert(*table.as_table(), file, keys));
      }
    } else if (key.str() != "version") {
      throw InputError(
          file, line_of(node),
          fmt::format("unexpected '{}'; an entry starts with [[{}]]", key.str(), name));
    }
  }
  attach_comments(tables, text);
  return tables;
}

std::string read_toml_preamble(const fs::path& file) {
  std::string preamble;
  for (const TomlComment& comment : find_comments(read_file(file))) {
    preamble += comment.is_preamble ? comment.text + '\n' : "";
  }
  return preamble;
}

std::string toml_string(const std::string& text) {
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value<std::string>(text),
                                 toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

}  // namespace cts
