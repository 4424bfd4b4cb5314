#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "results/attempts.hpp"
#include "runner/machine.hpp"
#include "runner/outcome.hpp"
#include "runner/selection.hpp"

namespace cts {

struct RunRequest {
  Selection selection;
  Shard shard;
  Strings problem_lists;
  JvmRequest jvms;
  int jobs = processor_count();
  RetryPolicy retry_policy;
  bool fails_fast = false;
  bool is_strict = false;
  std::string baseline;
  /// Where the scratch files of tests that go wrong are copied to.
  std::string keep_folder;
  bool keeps_passes = false;
  /// Any text that tells this run's shards from those of a run with the same settings.
  std::string run_id;
};

/// Each may be empty.
struct RunObserver {
  /// Gets the report without results, and how many there will be.
  std::function<void(const Report&, std::size_t)> on_start;
  std::function<void(const Report&, const Result&)> on_result;
  TraceObserver on_trace;
};

/// After an interrupt it returns the results so far, in a report that is marked incomplete.
Report run_suite(const Suite& suite, const RunRequest& request, const RunObserver& observer = {});

}  // namespace cts
