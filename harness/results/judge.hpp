#pragma once

#include "results/recorded_result.hpp"

namespace cts {

/// Turns outcomes into statuses, by the known deviations and the baseline.
class Judge {
 public:
  Judge(RecordedResults known_deviations, RecordedResults baseline);

  /// Sets the result's status, change, citation and whether it fails the run.
  void judge(Result& result, const JvmInfo& jvm) const;

 private:
  RecordedResults known_deviations_;
  RecordedResults baseline_;
};

}  // namespace cts
