// A folder with which a VM team can run one test, and need nothing of this project.
#pragma once

#include "results/report.hpp"
#include "runner/suite.hpp"

namespace cts {

/// The report has the test's one result, and `scratch` is the folder that the run kept.
void write_reproducer(const fs::path& folder, const Suite& suite, const Report& report,
                      const fs::path& scratch);

}  // namespace cts
