#pragma once

#include "results/report.hpp"

namespace cts {

/// How many processors this process may use.
int processor_count();

/// A report without results, which says when, where and under which variables the run starts.
Report new_report();

}  // namespace cts
