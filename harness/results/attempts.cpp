#include "results/attempts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace cts {

void Attempts::add(Result result) {
  ++count_;
  seconds_ += result.seconds;
  for (Variant& variant : variants_) {
    if (variant.result.status == result.status &&
        (result.status == Status::known || variant.result.diff == result.diff)) {
      ++variant.count;
      return;
    }
  }
  variants_.push_back({std::move(result), 1});
}

bool Attempts::have_all_failed() const {
  return std::ranges::all_of(variants_, [](const Variant& each) { return each.result.fails_run; });
}

bool Attempts::wants_retry() const {
  return count_ >= policy_.repeat && count_ < policy_.repeat + policy_.retries && have_all_failed();
}

Result Attempts::combined(const Judge& judge, const JvmInfo& jvm) const {
  const auto status_of = [](const Variant& variant) { return variant.result.status; };
  Result result = std::ranges::max_element(variants_, {}, status_of)->result;
  result.attempts = count_;
  result.seconds = seconds_;
  if (variants_.size() > 1) {
    Strings counts;
    for (const Variant& variant : variants_) {
      counts.push_back(fmt::format("{} {}", variant.count, name_of(variant.result.status)));
    }
    result.outcome = Status::flaky;
    result.change = Change::none;
    result.message = fmt::format("the results vary: {}", join(counts, ", "));
    judge.judge(result, jvm);
    result.fails_run = have_all_failed() || (result.fails_run && policy_.retries == 0);
  }
  return result;
}

}  // namespace cts
