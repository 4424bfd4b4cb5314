#pragma once

#include <string>

#include "results/report.hpp"

namespace cts {

/// A summary for a CI job's page.
std::string format_markdown(const Report& report);

}  // namespace cts
