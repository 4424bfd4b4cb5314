#include "results/baseline.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "results/java_version.hpp"

namespace cts {
namespace {

using Results = std::vector<const Result*>;

JavaVersion version_of(const JvmInfo& jvm) { return java_version_of(jvm.property("java.version")); }

// Names no more of the JVM than tells it from the run's others, so that the entry also holds for
// tomorrow's build.
void narrow_to(RecordedResult& entry, const JvmInfo& jvm, const Report& report,
               const RecordedResults& old) {
  const std::string name = jvm.property("java.vm.name");
  const JavaVersion version = version_of(jvm);
  bool needs_name = false;
  bool needs_release = false;
  bool needs_version = false;
  bool needs_mode = false;
  for (const JvmInfo& other : report.jvms) {
    needs_name |= other.property("java.vm.name") != name;
    needs_release |= version_of(other) != version;
    needs_version |= version_of(other) != version && version_of(other).front() == version.front();
    needs_mode |= other.mode != jvm.mode;
  }
  for (const RecordedResult& other : old) {
    needs_name |= !other.vms.empty();
    needs_release |= !other.versions.empty();
    needs_mode |= !other.modes.empty();
  }
  if (needs_name) {
    entry.vms = {name};
  }
  if (needs_release && version.front() > 1) {
    entry.versions = {needs_version ? to_string(version) : std::to_string(version.front())};
  }
  if (needs_mode) {
    entry.modes = {jvm.mode};
  }
}

RecordedResults updated_entries(const RecordedResults& old, const Results& results,
                                const Report& report) {
  RecordedResults entries;
  for (const RecordedResult& entry : old) {
    if (std::ranges::all_of(results, [&](const Result* result) {
          return !entry.holds_for(report.jvm_of(*result)) || entry.describes(*result);
        })) {
      entries.push_back(entry);
    }
  }
  const bool varies = std::ranges::any_of(results, [&](const Result* result) {
    return result->outcome != results.front()->outcome || result->diff != results.front()->diff;
  });
  const RecordedResults kept = entries;
  for (const Result* result : results) {
    const JvmInfo& jvm = report.jvm_of(*result);
    const auto holds = [&](const RecordedResult& entry) { return entry.holds_for(jvm); };
    if (std::ranges::any_of(kept, holds)) {
      continue;
    }
    RecordedResult entry = record_of(*result);
    const auto earlier = std::ranges::find_if(old, holds);
    if (earlier != old.end() && earlier->status != Status::pass && entry.status != Status::pass) {
      entry.citation = earlier->citation != Citation{} ? earlier->citation : entry.citation;
      entry.comments = earlier->comments;
    }
    if (varies || !kept.empty()) {
      narrow_to(entry, jvm, report, old);
    }
    entries.push_back(entry);
  }
  return entries;
}

std::string vm_family(const JvmInfo& jvm) {
  std::string name = jvm.property("java.vm.name");
  for (const char* family : {"*Server VM", "*Zero VM"}) {
    if (matches_glob(family, name)) {
      return family;
    }
  }
  return name;
}

}  // namespace

RecordedResults updated_baseline(const RecordedResults& old, const Report& report,
                                 const std::function<bool(const std::string&)>& test_exists) {
  std::map<std::string, std::pair<RecordedResults, Results>> by_test;
  for (RecordedResult entry : old) {
    for (const std::string& test : std::exchange(entry.tests, {})) {
      entry.tests = {test};
      by_test[test].first.push_back(entry);
    }
  }
  for (const Result& result : report.results) {
    if (result.outcome != Status::error) {
      by_test[result.test].second.push_back(&result);
    }
  }
  RecordedResults entries;
  for (const auto& [test, known] : by_test) {
    if (!known.second.empty() || test_exists(test)) {
      append(entries, updated_entries(known.first, known.second, report));
    }
  }
  return entries;
}

RecordedResults draft_known_deviations(const Report& report) {
  RecordedResults entries;
  for (const Result& result : report.results) {
    if (!is_deviation(result.status) || result.status == Status::known) {
      continue;
    }
    auto entry = std::ranges::find_if(entries, [&](const RecordedResult& other) {
      return other.tests.front() == result.test && other.describes(result);
    });
    if (entry == entries.end()) {
      entry = entries.insert(entry, record_of(result));
      entry->citation.spec = result.spec.empty() ? "" : result.spec.front();
    }
    const JvmInfo& jvm = report.jvm_of(result);
    add_once(entry->vms, vm_family(jvm));
    add_once(entry->versions, to_string(version_of(jvm)));
    if (jvm.mode != default_mode) {
      add_once(entry->modes, jvm.mode);
    }
  }
  return entries;
}

}  // namespace cts
