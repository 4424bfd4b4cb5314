#include "runner/selection.hpp"

#include <algorithm>

#include "spec/catalogue.hpp"
#include "support/input_error.hpp"
#include "trace/trace.hpp"

namespace cts {
namespace {

bool may_match_in(const std::string& area, const std::string& glob) {
  const std::string fixed_start = glob.substr(0, glob.find_first_of("*?[\\"));
  return fixed_start.starts_with(area + "/") || area.starts_with(fixed_start);
}

Tests tests_matching(const Suite& suite, const std::string& glob) {
  Tests tests;
  for (const std::string& area : suite.areas()) {
    if (may_match_in(area, glob)) {
      for (const Test& test : suite.tests_of(area)) {
        if (glob == area || glob == area + "/" || matches_glob(glob, test.name)) {
          tests.push_back(&test);
        }
      }
    }
  }
  if (tests.empty()) {
    throw InputError(fmt::format("no test matches '{}'; 'jvmti-cts list' shows the tests", glob));
  }
  return tests;
}

bool covers_any(const Test& test, const Strings& names) {
  const Strings covered = fs::exists(test.expected) ? read_covers(test.expected) : Strings{};
  return std::ranges::find_first_of(covered, names) != covered.end();
}

}  // namespace

Tests select_tests(const Suite& suite, const Selection& selection) {
  for (const std::string& name : selection.covers) {
    if (!function_named(name) && !event_named(name)) {
      throw InputError(fmt::format("--covers: JVMTI has no function or event named '{}'", name));
    }
  }
  Tests tests;
  for (const std::string& glob : selection.globs.empty() ? Strings{"*"} : selection.globs) {
    append(tests, tests_matching(suite, glob));
  }
  std::ranges::sort(tests, {}, &Test::name);
  tests.erase(std::unique(tests.begin(), tests.end()), tests.end());
  if (!selection.covers.empty()) {
    std::erase_if(tests, [&](const Test* test) { return !covers_any(*test, selection.covers); });
    if (tests.empty()) {
      throw InputError("no selected test covers " + join(selection.covers, " or "));
    }
  }
  return tests;
}

Shard Shard::parse(std::string_view text) {
  const auto [index, count] = cut(text, "/");
  const Shard shard{parse_number(index).value_or(0), parse_number(count).value_or(0)};
  if (shard.index < 1 || shard.index > shard.count) {
    throw InputError(fmt::format("--shard: '{}' is not I/N with I from 1 to N", text));
  }
  return shard;
}

bool Shard::contains(std::string_view test_name) const {
  return static_cast<int>(stable_hash(test_name) % count) + 1 == index;
}

}  // namespace cts
