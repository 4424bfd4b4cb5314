#include "runner/covers_records.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "trace/trace.hpp"

namespace cts {

std::vector<StaleCovers> find_stale_covers(const Suite& suite, const Report& report) {
  std::map<fs::path, std::set<std::string>> measured;
  std::set<std::string> areas;
  std::set<std::string> ended;
  for (const Result& result : report.results) {
    const Test* test = suite.find(result.test);
    if (test == nullptr || result.outcome == Status::unsupported ||
        result.outcome == Status::error) {
      continue;
    }
    const Strings names = covered_names(result.met);
    measured[test->expected].insert(names.begin(), names.end());
    areas.insert(result.area());
    if (result.outcome == Status::pass || result.status == Status::known) {
      ended.insert(result.test);
    }
  }
  for (const std::string& area : areas) {
    for (const Test& test : suite.tests_of(area)) {
      if (measured.contains(test.expected) && !ended.contains(test.name)) {
        const Strings names = read_covers(test.expected);
        measured[test.expected].insert(names.begin(), names.end());
      }
    }
  }
  std::vector<StaleCovers> stale;
  for (const auto& [file, names] : measured) {
    StaleCovers covers{fs::canonical(file), read_covers(file), {names.begin(), names.end()}};
    std::ranges::sort(covers.recorded);
    if (covers.recorded != covers.measured) {
      stale.push_back(std::move(covers));
    }
  }
  return stale;
}

}  // namespace cts
