#include "results/merge.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "support/input_error.hpp"

namespace cts {
namespace {

constexpr std::size_t most_missing_shards_named = 10;

std::map<std::string, std::string> identity_of(const Report& report) {
  auto identity = report.settings;
  identity["number of shards"] = std::to_string(report.shard_count);
  identity["number of JVMs"] = std::to_string(report.jvms.size());
  identity.insert(report.environment.begin(), report.environment.end());
  return identity;
}

void check_same_run(const NamedReport& first, const NamedReport& other) {
  auto expected = identity_of(first.report);
  auto found = identity_of(other.report);
  auto either = expected;
  either.insert(found.begin(), found.end());
  for (const auto& [key, value] : either) {
    if (expected[key] != found[key]) {
      throw InputError(printable(
          fmt::format("{} and {} come from different runs: they differ in '{}' ('{}' and '{}')",
                      first.file, other.file, key, expected[key], found[key])));
    }
  }
}

void check_each_once(const std::vector<NamedReport>& shards) {
  const int count = shards.front().report.shard_count;
  std::map<int, std::string> files;
  for (const auto& [file, report] : shards) {
    if (const auto [earlier, is_new] = files.emplace(report.shard, file); !is_new) {
      throw InputError(fmt::format("{} and {} are both shard {}/{}", earlier->second, file,
                                   report.shard, count));
    }
  }
  Strings missing;
  for (int shard = 1; shard <= count && missing.size() < most_missing_shards_named; ++shard) {
    if (!files.contains(shard)) {
      missing.push_back(fmt::format("{}/{}", shard, count));
    }
  }
  if (!missing.empty()) {
    throw InputError("a shard is missing: " + join(missing, ", "));
  }
}

void add_shard(Report& whole, const Report& shard, std::vector<Result> results) {
  for (Result& result : results) {
    // The same JVM may have had another path on the shard's machine.
    const JvmInfo& jvm = whole.jvms.at(&shard.jvm_of(result) - shard.jvms.data());
    result.jvm = jvm.jvm;
    result.mode = jvm.mode;
    whole.results.push_back(std::move(result));
  }
  for (const std::string& note : shard.notes) {
    add_once(whole.notes, note);
  }
  for (const auto& [key, value] : shard.machine) {
    Strings values = split(whole.machine[key], "\n");
    add_once(values, value);
    whole.machine[key] = join(values, "\n");
  }
  whole.started = std::min(whole.started, shard.started);
  whole.seconds = std::max(whole.seconds, shard.seconds);
  whole.is_complete = whole.is_complete && shard.is_complete;
}

}  // namespace

Report merge_shards(std::vector<NamedReport> shards) {
  for (const NamedReport& shard : shards) {
    check_same_run(shards.front(), shard);
  }
  check_each_once(shards);
  Report whole;
  for (NamedReport& shard : shards) {
    std::vector<Result> results = std::exchange(shard.report.results, {});
    if (&shard == shards.data()) {
      whole = shard.report;
      whole.machine.clear();
      whole.shard = whole.shard_count = 1;
    }
    add_shard(whole, shard.report, std::move(results));
  }
  whole.sort_results();
  return whole;
}

}  // namespace cts
