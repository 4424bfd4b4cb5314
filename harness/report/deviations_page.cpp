#include "report/deviations_page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "report/table.hpp"
#include "results/java_version.hpp"

namespace cts {
namespace {

constexpr std::array releases{8, 11, 17, 21, 25};

// The entries of one VM that cite the same clause.
struct Deviation {
  Citation citation;
  Strings tests;
  Strings statuses;
  Strings modes;
  std::map<int, Strings> versions;
};

void add_entry(Deviation& deviation, const RecordedResult& entry) {
  for (const std::string& test : entry.tests) {
    add_once(deviation.tests, test);
  }
  add_once(deviation.statuses, std::string(name_of(entry.status)));
  for (const std::string& text : entry.versions.empty() ? Strings{"8.."} : entry.versions) {
    const VersionRange range = *VersionRange::parse(text);
    for (const int release : releases) {
      if (range.touches(release)) {
        add_once(deviation.versions[release], range.spans(release) ? "yes" : range.within(release));
      }
    }
  }
}

std::map<std::string, std::vector<Deviation>> deviations_by_vm(const RecordedResults& entries) {
  std::map<std::string, std::vector<Deviation>> by_vm;
  for (const RecordedResult& entry : entries) {
    for (const std::string& vm : entry.vms.empty() ? Strings{"*"} : entry.vms) {
      std::vector<Deviation>& deviations = by_vm[vm];
      auto deviation = std::ranges::find_if(deviations, [&](const Deviation& other) {
        return other.citation == entry.citation && other.modes == entry.modes;
      });
      if (deviation == deviations.end()) {
        deviation = deviations.insert(deviation, {entry.citation, {}, {}, entry.modes, {}});
      }
      add_entry(*deviation, entry);
    }
  }
  return by_vm;
}

std::string markdown_link(const std::string& text, const std::string& address) {
  return address.empty() ? markdown_text(text)
                         : fmt::format("[{}]({})", markdown_text(text), address);
}

Strings deviation_row(const Deviation& deviation) {
  const Citation& citation = deviation.citation;
  std::string clause = markdown_text(trim(citation.clause + " " + citation.reason));
  if (!citation.spec.empty()) {
    clause += fmt::format(" ({})", markdown_link(citation.spec, specification_link(citation.spec)));
  }
  const std::string bug_name = citation.bug.substr(citation.bug.rfind('/') + 1);
  const std::string modes = deviation.modes.empty() ? "" : " in " + join(deviation.modes, ", ");
  Strings row{clause, markdown_text(join(deviation.tests, ", ")),
              markdown_text(join(deviation.statuses, ", ") + modes),
              markdown_link(bug_name, bug_link(citation.bug))};
  for (const int release : releases) {
    const Strings versions =
        deviation.versions.contains(release) ? deviation.versions.at(release) : Strings{};
    row.push_back(contains(versions, "yes") ? "yes" : join(versions, ", "));
  }
  return row;
}

Table table_with_releases(Strings headings) {
  for (const int release : releases) {
    headings.push_back(std::to_string(release));
  }
  return {headings};
}

}  // namespace

std::string format_deviations_page(const RecordedResults& entries) {
  Table counts = table_with_releases({"VM"});
  std::string sections;
  for (const auto& [vm, deviations] : deviations_by_vm(entries)) {
    const std::string name = vm == "*" ? "Every VM" : markdown_text(join(split(vm, "*"), " "));
    counts.push_back({name});
    for (const int release : releases) {
      counts.back().push_back(std::to_string(std::ranges::count_if(
          deviations, [&](const Deviation& each) { return each.versions.contains(release); })));
    }
    Table table = table_with_releases({"Clause broken", "Tests", "Status", "Bug"});
    std::ranges::transform(deviations, std::back_inserter(table), deviation_row);
    sections += fmt::format("\n## {}\n\n{}", name, format_markup_table(table));
  }
  return fmt::format(
      "# Known deviations\n\n"
      "`jvmti-cts deviations` prints this page from `expected/*/*.known.toml`, where each entry "
      "also\n"
      "has its exact diff. A column says for which versions of a JDK release an entry holds, "
      "which\n"
      "may be more than were run. `jvmti-cts run --strict` counts these deviations as failures, "
      "or\n"
      "as warnings in recommended tests.\n\n"
      "The number of deviations in at least one version of each release:\n\n{}{}",
      format_markup_table(counts), sections);
}

}  // namespace cts
