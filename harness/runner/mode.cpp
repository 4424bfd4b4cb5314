#include "runner/mode.hpp"

#include <algorithm>

#include "toml/toml_file.hpp"

namespace cts {
namespace {

Mode parse_mode(const TomlTable& table) {
  table.require({"name"});
  const std::string factor = table.text("timeout_factor");
  Mode mode{table.text("name"), table.list("sets"), table.list("vm"), table.list("options"),
            factor.empty() ? 1 : parse_number(factor).value_or(0)};
  if (mode.timeout_factor < 1) {
    throw table.error("timeout_factor", "'timeout_factor' must be a whole number from 1");
  }
  return mode;
}

}  // namespace

std::vector<Mode> read_modes(const std::vector<fs::path>& files) {
  std::vector<Mode> modes;
  for (const fs::path& file : files) {
    Strings names;
    for (const TomlTable& table :
         read_toml_tables(file, "mode", {"name", "sets", "vm", "options", "timeout_factor"})) {
      const Mode mode = parse_mode(table);
      if (contains(names, mode.name)) {
        throw table.error("name", fmt::format("the file has two modes named '{}'", mode.name));
      }
      names.push_back(mode.name);
      std::erase_if(modes, [&](const Mode& earlier) { return earlier.name == mode.name; });
      modes.push_back(mode);
    }
  }
  return modes;
}

std::vector<Mode> choose_modes(const std::vector<Mode>& modes, const Strings& names) {
  Strings choices;
  std::vector<Mode> chosen;
  for (const Mode& mode : modes) {
    add_once(choices, mode.name);
    for (const std::string& set : mode.sets) {
      add_once(choices, set);
    }
    if (contains(names, mode.name) || std::ranges::find_first_of(names, mode.sets) != names.end()) {
      chosen.push_back(mode);
    }
  }
  for (const std::string& name : names) {
    if (!contains(choices, name)) {
      throw InputError(
          fmt::format("no mode or set is named '{}'; the names are {}", name, join(choices, ", ")));
    }
  }
  return chosen;
}

}  // namespace cts
