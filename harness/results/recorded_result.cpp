#include "results/recorded_result.hpp"

#include <algorithm>
#include <tuple>

#include "results/java_version.hpp"
#include "toml/toml_file.hpp"

namespace cts {
namespace {

std::string tidy_diff(std::string_view diff) {
  std::string tidy;
  for (const std::string& line : split(diff, "\n")) {
    if (!trim(line).empty()) {
      tidy.append(trim(line)) += '\n';
    }
  }
  return tidy;
}

std::vector<TomlTable> read_result_tables(const fs::path& file) {
  return read_toml_tables(
      file, "result",
      {"test", "vm", "versions", "modes", "status", "clause", "spec", "bug", "reason", "diff"});
}

RecordedResult parse_entry(const TomlTable& table) {
  table.require({"test", "status"});
  const std::optional<Status> status = status_named(table.text("status"));
  if (!status || status == Status::known || status == Status::error) {
    throw table.error(
        "status", "the status must be pass, unsupported, warning, flaky, fail, crash or timeout");
  }
  for (const std::string& range : table.list("versions")) {
    if (!VersionRange::parse(range)) {
      throw table.error("versions", fmt::format("'{}' is not like 8, 21.0.1, 11..11.0.1 or 17..",
                                                printable(range)));
    }
  }
  return {table.list("test"),
          table.list("vm"),
          table.list("versions"),
          table.list("modes"),
          *status,
          {table.text("clause"), table.text("spec"), table.text("bug"), table.text("reason")},
          tidy_diff(table.text("diff")),
          fmt::format("{}:{}", table.file.string(), table.line),
          table.comments};
}

auto all_but_tests(const RecordedResult& entry) {
  return std::tie(entry.status, entry.vms, entry.versions, entry.modes, entry.diff, entry.citation,
                  entry.comments);
}

Strings toml_strings(Strings texts) {
  std::ranges::transform(texts, texts.begin(), toml_string);
  return texts;
}

std::string format_entry(const RecordedResult& entry) {
  std::string text = "\n";
  for (const std::string& comment : entry.comments) {
    text += comment + '\n';
  }
  text += "[[result]]\n";
  text += entry.tests.size() == 1
              ? fmt::format("test = {}\n", toml_string(entry.tests.front()))
              : fmt::format("test = [\n  {},\n]\n", join(toml_strings(entry.tests), ",\n  "));
  const auto add_list = [&](std::string_view key, const Strings& items) {
    text += items.empty() ? "" : fmt::format("{} = [{}]\n", key, join(toml_strings(items), ", "));
  };
  const auto add_text = [&](std::string_view key, const std::string& value) {
    text += value.empty() ? "" : fmt::format("{} = {}\n", key, toml_string(value));
  };
  add_list("vm", entry.vms);
  add_list("versions", entry.versions);
  add_list("modes", entry.modes);
  add_text("status", std::string(name_of(entry.status)));
  add_text("clause", entry.citation.clause);
  add_text("spec", entry.citation.spec);
  add_text("bug", entry.citation.bug);
  add_text("reason", entry.citation.reason);
  if (entry.diff.empty() || entry.diff.find("'''") != std::string::npos) {
    add_text("diff", entry.diff);
  } else {
    text += fmt::format("diff = '''\n{}'''\n", entry.diff);
  }
  return text;
}

}  // namespace

bool RecordedResult::holds_for(const JvmInfo& jvm) const {
  const auto has_version = [&](const std::string& range) {
    return VersionRange::parse(range)->contains(java_version_of(jvm.property("java.version")));
  };
  return (vms.empty() || matches_any_glob(vms, jvm.property("java.vm.name"))) &&
         (versions.empty() || std::ranges::any_of(versions, has_version)) &&
         (modes.empty() || contains(modes, jvm.mode));
}

bool RecordedResult::describes(const Result& result) const {
  if (status == Status::flaky) {
    return result.outcome == Status::flaky || result.outcome == Status::pass ||
           (is_deviation(result.outcome) && diff == result.diff);
  }
  const bool is_warning =
      status == Status::warning && result.is_recommended && is_deviation(result.outcome);
  return (status == result.outcome || is_warning) && diff == result.diff;
}

RecordedResults read_baseline(const fs::path& file) {
  RecordedResults entries;
  for (const TomlTable& table : read_result_tables(file)) {
    entries.push_back(parse_entry(table));
  }
  return entries;
}

RecordedResults read_known_deviations(const fs::path& folder) {
  RecordedResults entries;
  for (const fs::path& file : files_ending_in(folder, ".known.toml")) {
    for (const TomlTable& table : read_result_tables(fs::canonical(file))) {
      table.require({"clause"});
      entries.push_back(parse_entry(table));
      if (!is_deviation(entries.back().status)) {
        throw table.error("status", "this status is not a deviation");
      }
    }
  }
  return entries;
}

RecordedResult record_of(const Result& result) {
  return {{result.test}, {}, {}, {}, result.outcome, result.citation, result.diff, {}, {}};
}

std::string format_recorded_results(RecordedResults entries) {
  std::ranges::sort(entries, {}, all_but_tests);
  RecordedResults merged;
  for (const RecordedResult& entry : entries) {
    if (merged.empty() || all_but_tests(merged.back()) != all_but_tests(entry)) {
      merged.push_back(entry);
    } else {
      append(merged.back().tests, entry.tests);
    }
  }
  for (RecordedResult& entry : merged) {
    std::ranges::sort(entry.tests);
    entry.tests.erase(std::unique(entry.tests.begin(), entry.tests.end()), entry.tests.end());
  }
  // Deviations come first, because they are what a reviewer reads.
  std::ranges::sort(merged, {}, [](const RecordedResult& entry) {
    const int rank = is_deviation(entry.status) ? 0 : 1 + int{entry.status == Status::pass};
    return std::tuple(rank, std::string_view(entry.tests.front()), all_but_tests(entry));
  });
  std::string text = "version = 1\n";
  for (const RecordedResult& entry : merged) {
    text += format_entry(entry);
  }
  return text;
}

}  // namespace cts
