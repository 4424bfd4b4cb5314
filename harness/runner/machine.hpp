#pragma once

#include "results/report.hpp"

namespace cts {

/// How many processors this process may use.
int processor_count();

/// As `uname -m` prints it.
std::string this_processor();
/// Whether a name, such as os.arch's "amd64" or jtreg's "x64", stands for the processor.
bool names_processor(std::string_view name, std::string_view processor);

/// A report without results, which says when, where and under which variables the run starts.
Report new_report();

}  // namespace cts
