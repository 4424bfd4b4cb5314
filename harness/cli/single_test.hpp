#pragma once

#include <string>

#include "runner/run.hpp"

namespace cts {

/// Runs one test, named in full, without regard to known deviations. It is an error if it cannot
/// run on one of the JVMs.
Report run_single_test(const Suite& suite, const std::string& name, RunRequest request);

}  // namespace cts
