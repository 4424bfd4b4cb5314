#include "coverage/coverage.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "spec/catalogue.hpp"
#include "toml/toml_file.hpp"

namespace cts {
namespace {

// The release whose text gave the catalogue its errors.
constexpr int reference_release = 17;

// The tests that wrote each @met record, and under "function NAME" those that got any result.
class Witnesses {
 public:
  explicit Witnesses(const Report& report) {
    for (const Result& result : report.results) {
      for (const std::string& record : result.met) {
        tests_[record].insert(result.test);
        if (record.starts_with("function ")) {
          tests_[record.substr(0, record.rfind(' '))].insert(result.test);
        }
      }
    }
  }

  [[nodiscard]] CoverageItem item(std::string_view kind, std::string_view name, int since,
                                  std::string_view error = {}) const {
    CoverageItem item{std::string(name), std::string(error), false, since, {}, {}};
    if (const auto found = tests_.find(fmt::format("{} {}", kind, item.title()));
        found != tests_.end()) {
      item.tests.assign(found->second.begin(), found->second.end());
    }
    return item;
  }

 private:
  std::map<std::string, std::set<std::string>> tests_;
};

CoverageFigure figure_of(std::string name, const CoverageItems& items,
                         bool (*counts)(const CoverageItem&) = nullptr) {
  CoverageFigure figure{std::move(name)};
  for (const CoverageItem& item : items) {
    if (counts == nullptr || counts(item)) {
      ++figure.total;
      figure.met += item.tests.empty() ? 0 : 1;
    }
  }
  return figure;
}

bool is_required_pair(const CoverageItem& pair) { return pair.is_required; }
bool is_reference_pair(const CoverageItem& pair) { return pair.since <= reference_release; }
bool is_required_reference_pair(const CoverageItem& pair) {
  return is_required_pair(pair) && is_reference_pair(pair);
}

}  // namespace

Coverage measure_coverage(const Report& report) {
  const Witnesses witnesses(report);
  Coverage coverage;
  CoverageItems successes;
  for (const FunctionInfo& function : all_functions()) {
    coverage.functions.push_back(witnesses.item("function", function.name, function.since));
    successes.push_back(witnesses.item("function", function.name, function.since, "NONE"));
    for (const Error code : function.errors) {
      const ErrorInfo& error = *find_info(code);
      coverage.pairs.push_back(
          witnesses.item("function", function.name, function.since, error.name));
      coverage.pairs.back().is_required = error.is_required;
    }
  }
  for (const EventInfo& event : all_events()) {
    coverage.events.push_back(witnesses.item("event", event.name, event.since));
  }
  for (const CapabilityInfo& capability : all_capabilities()) {
    coverage.capabilities.push_back(
        witnesses.item("capability", capability.name, capability.since));
  }
  coverage.figures = {
      figure_of("Functions called", coverage.functions),
      figure_of("Functions that succeeded", successes),
      figure_of("Events received", coverage.events),
      figure_of("Capabilities granted", coverage.capabilities),
      figure_of("Function-error pairs", coverage.pairs),
      figure_of("Required pairs", coverage.pairs, is_required_pair),
      figure_of("Function-error pairs of JDK 17", coverage.pairs, is_reference_pair),
      figure_of("Required pairs of JDK 17", coverage.pairs, is_required_reference_pair)};
  return coverage;
}

void add_unreachable_reasons(Coverage& coverage, const fs::path& file) {
  const Strings keys{"function", "error", "reason"};
  for (const TomlTable& table : read_toml_tables(file, "pair", keys)) {
    table.require(keys);
    for (const std::string& function : table.list("function")) {
      const std::string title = function + " " + table.text("error");
      const auto pair = std::ranges::find(coverage.pairs, title, &CoverageItem::title);
      if (pair == coverage.pairs.end()) {
        throw table.error("function", printable("the specification has no pair " + title));
      }
      pair->reason = join(split(table.text("reason"), " \r\n"), " ");
    }
  }
}

}  // namespace cts
