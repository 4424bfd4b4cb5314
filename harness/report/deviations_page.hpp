#pragma once

#include <string>

#include "results/recorded_result.hpp"

namespace cts {

/// The page docs/deviations.md: the known deviations of each VM, by release.
std::string format_deviations_page(const RecordedResults& entries);

}  // namespace cts
