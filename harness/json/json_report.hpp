// Everything that is read or written as JSON. It keeps nlohmann/json out of every other folder.
#pragma once

#include <string>

#include "coverage/coverage.hpp"
#include "results/report.hpp"
#include "support/files.hpp"

namespace cts {

std::string format_json(const Report& report);
Report read_json_report(const fs::path& file);

std::string format_coverage_json(const Coverage& coverage);

}  // namespace cts
