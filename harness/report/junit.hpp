#pragma once

#include <string>

#include "results/report.hpp"

namespace cts {

/// JUnit XML with a test suite for each JVM and mode.
std::string format_junit(const Report& report);

}  // namespace cts
