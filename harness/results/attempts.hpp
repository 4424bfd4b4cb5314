#pragma once

#include <vector>

#include "results/judge.hpp"

namespace cts {

struct RetryPolicy {
  int repeat = 1;
  int retries = 0;
};

/// The launches of one test on one JVM.
class Attempts {
 public:
  explicit Attempts(RetryPolicy policy) : policy_(policy) {}

  /// Takes a result that has been judged.
  void add(Result result);
  [[nodiscard]] bool wants_retry() const;
  [[nodiscard]] bool is_done() const { return count_ >= policy_.repeat && !wants_retry(); }
  /// The result that all attempts had, or else a flaky one.
  [[nodiscard]] Result combined(const Judge& judge, const JvmInfo& jvm) const;

 private:
  struct Variant {
    Result result;
    int count;
  };

  [[nodiscard]] bool have_all_failed() const;

  RetryPolicy policy_;
  std::vector<Variant> variants_;
  int count_ = 0;
  double seconds_ = 0;
};

}  // namespace cts
