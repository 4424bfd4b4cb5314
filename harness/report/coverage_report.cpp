#include "report/coverage_report.hpp"

#include <fmt/core.h>

#include <array>
#include <map>
#include <tuple>
#include <utility>

namespace cts {
namespace {

using ItemGroup = std::pair<const char*, CoverageItems Coverage::*>;

constexpr std::array<ItemGroup, 3> named_groups{{{"Function", &Coverage::functions},
                                                 {"Event", &Coverage::events},
                                                 {"Capability", &Coverage::capabilities}}};

Strings unmet_titles(const CoverageItems& items) {
  Strings titles;
  for (const CoverageItem& item : items) {
    if (item.tests.empty()) {
      titles.push_back(item.title());
    }
  }
  return titles;
}

// Required errors first; pairs that share an error and a reason share a row.
Table unprovoked_table(const Coverage& coverage) {
  std::map<std::tuple<bool, std::string, std::string>, Strings> rows;
  for (const CoverageItem& pair : coverage.pairs) {
    if (pair.tests.empty()) {
      rows[{!pair.is_required, pair.error, pair.reason}].push_back(pair.name);
    }
  }
  Table table{{"Error", "Level", "Functions", "Reason"}};
  for (const auto& [key, functions] : rows) {
    const auto& [is_recommended, error, reason] = key;
    table.push_back({error, is_recommended ? "recommended" : "required", join(functions, ", "),
                     reason.empty() ? "None is recorded." : reason});
  }
  return table;
}

}  // namespace

Table figure_table(const Coverage& coverage) {
  Table table{{"Part of the specification", "Met", "Of"}};
  for (const CoverageFigure& figure : coverage.figures) {
    table.push_back({figure.name, std::to_string(figure.met), std::to_string(figure.total)});
  }
  return table;
}

std::string format_coverage_summary(const Coverage& coverage) {
  std::string text;
  for (const auto& [kind, items] : named_groups) {
    if (const Strings unmet = unmet_titles(coverage.*items); !unmet.empty()) {
      text += fmt::format("{} not met: {}\n\n", kind, join(unmet, " "));
    }
  }
  std::map<std::string, Strings> unexplained;
  for (const CoverageItem& pair : coverage.pairs) {
    if (pair.tests.empty() && pair.reason.empty()) {
      unexplained[pair.error].push_back(pair.name);
    } else if (!pair.tests.empty() && !pair.reason.empty()) {
      text += fmt::format("note: {} is listed as unreachable, but {} provokes it\n\n", pair.title(),
                          printable(pair.tests.front()));
    }
  }
  for (const auto& [error, functions] : unexplained) {
    text +=
        fmt::format("{} not provoked, for no recorded reason: {}\n\n", error, join(functions, " "));
  }
  return text + format_text_table(figure_table(coverage));
}

std::string format_coverage_items(const Coverage& coverage) {
  Table table;
  for (const CoverageItems* items :
       {&coverage.functions, &coverage.events, &coverage.capabilities, &coverage.pairs}) {
    for (const CoverageItem& item : *items) {
      table.push_back({item.title(), std::to_string(item.tests.size()),
                       item.tests.empty() ? item.reason : join(item.tests, " ")});
    }
  }
  return format_text_table(table);
}

std::string format_coverage_page(const Coverage& coverage, const Report& report) {
  Strings jvms;
  for (const JvmInfo& jvm : report.jvms) {
    jvms.push_back(markdown_text(jvm.title()));
  }
  std::string text = fmt::format(
      "# Coverage of the specification\n\n"
      "`jvmti-cts coverage --markdown FILE` writes this page from what the agents record during a\n"
      "run. A function-error pair counts where the specification lists the error for the function\n"
      "and a test got it. `--long` and `--json` name the tests behind each item.\n\n"
      "Measured on: {}.\n\n{}\n## Pairs that no test provoked\n\n"
      "The reasons are kept in `expected/unreachable.toml`.\n\n{}",
      join(jvms, "; "), format_markdown_table(figure_table(coverage)),
      format_markdown_table(unprovoked_table(coverage)));
  for (const auto& [kind, items] : named_groups) {
    Table table{{kind, "Tests"}};
    for (const CoverageItem& item : coverage.*items) {
      table.push_back({item.name, std::to_string(item.tests.size())});
    }
    text += fmt::format("\n## {} coverage\n\n{}", kind, format_markdown_table(table));
  }
  return text;
}

}  // namespace cts
