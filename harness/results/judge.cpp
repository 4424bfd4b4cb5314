#include "results/judge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace cts {
namespace {

// What a file says about one test on one JVM.
struct Precedent {
  const RecordedResult* first = nullptr;
  const RecordedResult* exact = nullptr;

  Precedent(const RecordedResults& entries, const Result& result, const JvmInfo& jvm) {
    for (const RecordedResult& entry : entries) {
      if (contains(entry.tests, result.test) && entry.holds_for(jvm)) {
        first = first != nullptr ? first : &entry;
        exact = exact == nullptr && entry.describes(result) ? &entry : exact;
      }
    }
  }

  [[nodiscard]] bool differs() const { return first != nullptr && exact == nullptr; }
};

void add_to_message(Result& result, const std::string& remark) {
  result.message += (result.message.empty() ? "" : "; ") + remark;
}

}  // namespace

Judge::Judge(RecordedResults known_deviations, RecordedResults baseline)
    : known_deviations_(std::move(known_deviations)), baseline_(std::move(baseline)) {}

void Judge::judge(Result& result, const JvmInfo& jvm) const {
  const Precedent known(known_deviations_, result, jvm);
  const Precedent recorded(baseline_, result, jvm);
  // A lucky launch does not clear a JVM of a race, and the verdict must not vary with luck.
  if (known.exact != nullptr && known.exact->status == Status::flaky) {
    result.status = Status::known;
    result.citation = known.exact->citation;
    result.fails_run = false;
    return;
  }
  const RecordedResult* excuse = known.exact != nullptr ? known.exact : recorded.exact;
  const bool deviates = is_deviation(result.outcome);

  result.status = result.outcome;
  if (deviates && excuse != nullptr) {
    result.status = Status::known;
    result.citation = excuse->citation;
  } else if (deviates && result.is_recommended && result.outcome != Status::flaky) {
    result.status = Status::warning;
  }

  if (result.outcome == Status::pass) {
    const Precedent& latest = recorded.first != nullptr ? recorded : known;
    if (latest.differs()) {
      result.change = Change::improved;
      add_to_message(result, fmt::format("better than the '{}' recorded at {}",
                                         name_of(latest.first->status), latest.first->origin));
    }
  } else if (recorded.differs() &&
             (result.status != Status::known || !is_deviation(recorded.first->status))) {
    result.change = Change::regressed;
    add_to_message(result, fmt::format("the baseline has {} '{}' at {}",
                                       recorded.first->status == result.outcome ? "another" : "a",
                                       name_of(recorded.first->status), recorded.first->origin));
  } else if (deviates && excuse == nullptr && known.differs()) {
    add_to_message(result, "this is not the known deviation at " + known.first->origin);
  }
  result.fails_run = result.status >= Status::flaky || result.change == Change::regressed;
}

}  // namespace cts
