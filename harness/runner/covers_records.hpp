#pragma once

#include <vector>

#include "results/report.hpp"
#include "runner/suite.hpp"

namespace cts {

/// An expected trace whose @covers records are not what a run met.
struct StaleCovers {
  fs::path file;
  Strings recorded;
  Strings measured;
};

/// Takes the union over the run's JVMs, and over the tests that share a trace. While one of those
/// did not run to its end, the trace only gains names.
std::vector<StaleCovers> find_stale_covers(const Suite& suite, const Report& report);

}  // namespace cts
