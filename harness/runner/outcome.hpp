// What one launch of a test shows.
#pragma once

#include <functional>
#include <optional>

#include "runner/jvm.hpp"
#include "runner/workspace.hpp"
#include "trace/trace.hpp"

namespace cts {

using TraceObserver = std::function<void(const Test&, const Trace&)>;

/// The result of a test that this JVM cannot run, if it is one.
std::optional<Result> outcome_without_launch(const Test& test, const Jvm& jvm);

/// The observer, if there is one, gets the trace of a test that ran to its end.
Result outcome_of(const Test& test, const Jvm& jvm, const Workspace& workspace,
                  const Ending& ending, const TraceObserver& observer);

/// The result of a test that the harness could not run.
Result error_outcome(const Test& test, const Jvm& jvm, const std::string& message);

}  // namespace cts
