#include "toml/toml_file.hpp"

#include <toml++/toml.h>

#include <sstream>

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
  TomlTable table{file, line_of(source), {}};
  for (const auto& [key, node] : source) {
    if (!contains(keys, key.str())) {
      throw InputError(file, line_of(node),
                       fmt::format("unknown key '{}'; use {}", key.str(), join(keys, ", ")));
    }
    TomlTable::Value& value = table.values[std::string(key.str())];
    value.line = line_of(node);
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

toml::table parse_toml(const fs::path& file) {
  try {
    return toml::parse(read_file(file));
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
  const toml::table root = parse_toml(file);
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
  return tables;
}

std::string toml_string(const std::string& text) {
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value<std::string>(text),
                                 toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

}  // namespace cts
