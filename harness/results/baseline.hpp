#pragma once

#include <functional>
#include <string>

#include "results/recorded_result.hpp"

namespace cts {

/// The baseline that records a report. Of the old one it keeps what still holds, what the run did
/// not try, and the citations of tests that still deviate.
RecordedResults updated_baseline(const RecordedResults& old, const Report& report,
                                 const std::function<bool(const std::string&)>& test_exists);

/// Entries for a report's new deviations, to be completed and shipped with the suite.
RecordedResults draft_known_deviations(const Report& report);

}  // namespace cts
