#pragma once

#include <string>
#include <vector>

#include "report/details.hpp"
#include "results/comparison.hpp"

namespace cts {

std::string format_comparison(const std::vector<JvmComparison>& comparisons, Palette palette);

}  // namespace cts
