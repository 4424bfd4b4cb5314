#include "runner/outcome.hpp"

#include <algorithm>

#include "trace/trace_diff.hpp"

namespace cts {
namespace {

constexpr std::size_t trace_excerpt = 16384;

Result new_result(const Test& test, const Jvm& jvm, Status outcome, const std::string& message) {
  Result result;
  result.test = test.name;
  result.jvm = jvm.info.jvm;
  result.mode = jvm.info.mode;
  result.rule = test.rule;
  result.spec = test.spec;
  result.is_recommended = test.is_recommended;
  result.outcome = outcome;
  result.message = printable(message);
  Strings words = jvm.command;
  append(words, test.arguments());
  result.command = shell_command(words);
  return result;
}

Trace read_trace_if_any(const fs::path& file) {
  return fs::exists(file) && !fs::is_empty(file) ? read_trace(TraceReader(file)) : Trace{};
}

TraceDiff diff_against_expected(const Test& test, const Jvm& jvm, const Trace& trace) {
  if (!fs::exists(test.expected)) {
    throw InputError(fmt::format("{} is missing; write it, or draft it with 'jvmti-cts expect {}'",
                                 fs::weakly_canonical(test.expected).string(), test.name));
  }
  return {read_expected_trace(TraceReader(fs::canonical(test.expected))), jvm.info.release, trace};
}

Result read_outcome(const Test& test, const Jvm& jvm, const Workspace& workspace,
                    const Ending& ending, const TraceObserver& observer) {
  const std::string ended = "the JVM " + ending.description;
  if (ending.kind == Ending::Kind::flooded) {
    return new_result(test, jvm, Status::fail, ended);
  }
  const Trace trace = read_trace_if_any(workspace.trace_file());
  if (!trace.has("loaded")) {
    return new_result(test, jvm, Status::error, ended + ", and never loaded the agent");
  }
  const bool has_exited = ending.kind == Ending::Kind::exited;
  if (trace.has("unsupported") && has_exited &&
      (ending.exit_status == 0 || ending.exit_status == test.exit_status)) {
    return new_result(test, jvm, Status::unsupported, trace.values_of("unsupported").front());
  }
  const bool has_ended_well = has_exited && ending.exit_status == test.exit_status;
  if (observer && has_ended_well && trace.has("finished")) {
    observer(test, trace);
  }

  const TraceDiff diff = diff_against_expected(test, jvm, trace);
  Result result = new_result(test, jvm, Status::fail, "the trace is not as expected");
  result.diff = diff.exact();
  result.diff_in_context = diff.in_context();
  result.met = trace.values_of("met");
  std::ranges::sort(result.met);
  result.met.erase(std::unique(result.met.begin(), result.met.end()), result.met.end());
  if (!has_ended_well) {
    result.outcome = ending.kind == Ending::Kind::timed_out ? Status::timeout : Status::crash;
    result.message = has_exited ? fmt::format("{}, not {}", ended, test.exit_status) : ended;
  } else if (!trace.has("finished")) {
    result.message = "the JVM exited before the program reached its end";
    result.diff += "- @finished\n";
  } else if (diff.empty()) {
    result.outcome = Status::pass;
    result.message.clear();
  }
  return result;
}

}  // namespace

std::optional<Result> outcome_without_launch(const Test& test, const Jvm& jvm) {
  if (jvm.obstacle) {
    Result result = new_result(test, jvm, jvm.obstacle->status, jvm.obstacle->message);
    result.output = jvm.obstacle->output;
    return result;
  }
  // Every JVM gets the tests for JDK 8, whatever version it claims.
  if (test.since > std::max(jvm.info.release, 8)) {
    return new_result(test, jvm, Status::unsupported,
                      fmt::format("needs the JVMTI of JDK {}", test.since));
  }
  return std::nullopt;
}

Result outcome_of(const Test& test, const Jvm& jvm, const Workspace& workspace,
                  const Ending& ending, const TraceObserver& observer) {
  Result result;
  try {
    result = read_outcome(test, jvm, workspace, ending, observer);
  } catch (const std::runtime_error& error) {
    result = error_outcome(test, jvm, error.what());
  }
  if (result.outcome != Status::pass && result.outcome != Status::unsupported) {
    if (workspace.is_disk_full()) {
      result = error_outcome(test, jvm, "the disk is full at " + workspace.path().string());
    }
    result.output = workspace.output();
    result.trace = read_excerpt(workspace.trace_file(), trace_excerpt);
    result.error_log = workspace.error_log();
  }
  result.seconds = ending.seconds;
  return result;
}

Result error_outcome(const Test& test, const Jvm& jvm, const std::string& message) {
  return new_result(test, jvm, Status::error, message);
}

}  // namespace cts
