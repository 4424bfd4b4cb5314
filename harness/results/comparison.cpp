#include "results/comparison.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace cts {
namespace {

using PairingKey = std::string (*)(const JvmInfo&);

constexpr std::array<PairingKey, 4> pairing_keys{
    [](const JvmInfo& jvm) { return jvm.jvm + '\n' + jvm.mode; },
    [](const JvmInfo& jvm) { return jvm.title(); }, [](const JvmInfo& jvm) { return jvm.mode; },
    [](const JvmInfo&) { return std::string(); }};

std::vector<JvmComparison> pair_jvms(const Report& before, const Report& after) {
  std::vector<const JvmInfo*> unpaired;
  unpaired.reserve(before.jvms.size());
  for (const JvmInfo& jvm : before.jvms) {
    unpaired.push_back(&jvm);
  }
  std::vector<JvmComparison> pairs;
  pairs.reserve(after.jvms.size());
  for (const JvmInfo& jvm : after.jvms) {
    pairs.push_back({nullptr, &jvm, {}, {}, {}});
  }
  // The last key pairs different modes, which is wanted only of two runs with one mode each.
  const bool is_one_to_one = before.jvms.size() == 1 && after.jvms.size() == 1;
  for (std::size_t i = 0; i < pairing_keys.size() - (is_one_to_one ? 0 : 1); ++i) {
    for (JvmComparison& pair : pairs) {
      const auto match = std::ranges::find_if(unpaired, [&](const JvmInfo* jvm) {
        return pairing_keys.at(i)(*jvm) == pairing_keys.at(i)(*pair.after);
      });
      if (pair.before == nullptr && match != unpaired.end()) {
        pair.before = *match;
        unpaired.erase(match);
      }
    }
  }
  for (const JvmInfo* jvm : unpaired) {
    pairs.push_back({jvm, nullptr, {}, {}, {}});
  }
  return pairs;
}

Strings capabilities_only_in(const JvmInfo& jvm, const JvmInfo& other) {
  Strings names = jvm.capabilities;
  std::erase_if(names, [&](const std::string& name) { return contains(other.capabilities, name); });
  return names;
}

// As against a baseline: any other result but a pass is worse.
Change change_between(const Result* before, const Result* after) {
  if (before == nullptr || after == nullptr) {
    return after != nullptr && after->fails_run ? Change::regressed : Change::none;
  }
  if (before->outcome == after->outcome && before->diff == after->diff) {
    return Change::none;
  }
  return after->outcome == Status::pass ? Change::improved : Change::regressed;
}

}  // namespace

bool JvmComparison::has_regressed() const {
  return !lost_capabilities.empty() ||
         std::ranges::count(results, Change::regressed, &ResultChange::change) > 0;
}

std::vector<JvmComparison> compare_reports(const Report& before, const Report& after) {
  std::vector<JvmComparison> pairs = pair_jvms(before, after);
  for (JvmComparison& pair : pairs) {
    if (pair.before == nullptr || pair.after == nullptr) {
      continue;
    }
    pair.lost_capabilities = capabilities_only_in(*pair.before, *pair.after);
    pair.gained_capabilities = capabilities_only_in(*pair.after, *pair.before);
    std::map<std::string, ResultChange> by_test;
    for (const Result* result : before.results_on(*pair.before)) {
      by_test[result->test].before = result;
    }
    for (const Result* result : after.results_on(*pair.after)) {
      by_test[result->test].after = result;
    }
    for (auto& [test, each] : by_test) {
      each.change = change_between(each.before, each.after);
      if (each.change != Change::none || each.before == nullptr || each.after == nullptr ||
          each.before->status != each.after->status) {
        pair.results.push_back(each);
      }
    }
  }
  return pairs;
}

}  // namespace cts
