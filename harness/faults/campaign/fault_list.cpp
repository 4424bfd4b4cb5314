#include "faults/campaign/fault_list.hpp"

#include <algorithm>
#include <random>

#include "support/input_error.hpp"

namespace cts::faults {
namespace {

bool names_a_variant(const std::string& glob) { return !variants_matching(glob).empty(); }

}  // namespace

fs::path campaign_folder(const Suite& suite) {
  return suite.folder().parent_path().parent_path() / "faults";
}

Variants select_variants(const Strings& patterns) {
  Strings globs;
  for (const std::string& pattern : patterns) {
    globs.push_back(contains(pattern, '/') ? pattern : pattern + "/*");
    if (!names_a_variant(globs.back())) {
      throw InputError(fmt::format("no fault matches '{}'; see 'scripts/faults list'", pattern));
    }
  }
  Variants selected;
  for (const Variant& each : all_variants()) {
    if (globs.empty() ? each.subject.has_value() : matches_any_glob(globs, each.name)) {
      selected.push_back(&each);
    }
  }
  return selected;
}

Variants sample_of(const Variants& faults, std::size_t size, int seed) {
  // The standard fixes this engine's output, but not what std::sample makes of it.
  std::mt19937 engine(seed);
  Variants sample;
  for (std::size_t seen = 0; seen < faults.size(); ++seen) {
    if (engine() % (faults.size() - seen) < size - sample.size()) {
      sample.push_back(faults[seen]);
    }
  }
  return sample;
}

bool applies_to(const Variant& fault, const JvmInfo& jvm) {
  std::vector<Capability> needed = fault.capabilities;
  append(needed, fault.subject->capabilities());
  return std::max(fault.first_release, fault.subject->since()) <= jvm.release &&
         std::ranges::all_of(needed, [&](Capability capability) {
           return contains(jvm.capabilities, info(capability).name);
         });
}

Unobservable::Unobservable(const fs::path& file) {
  std::ifstream lines = open_file(file);
  std::size_t number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    const auto [glob, reason] = cut(trim(without_byte_order_mark(line)), " ");
    if (glob.empty() || glob.starts_with('#')) {
      continue;
    }
    rows_.emplace_back(glob, trim(reason));
    if (!names_a_variant(rows_.back().first)) {
      throw InputError(fs::canonical(file), number, fmt::format("no fault matches '{}'", glob));
    }
    if (rows_.back().second.empty()) {
      throw InputError(fs::canonical(file), number, "the reason is missing");
    }
  }
}

std::string Unobservable::reason_for(const Variant& fault) const {
  const auto row = std::ranges::find_if(
      rows_, [&](const auto& each) { return matches(each.first, fault.name); });
  return row != rows_.end() ? row->second : "";
}

}  // namespace cts::faults
