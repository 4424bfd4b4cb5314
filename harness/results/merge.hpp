#pragma once

#include <string>
#include <vector>

#include "results/report.hpp"

namespace cts {

struct NamedReport {
  std::string file;
  Report report;
};

/// The whole run that the shards make up. It is an error if one is missing or given twice, or if
/// they differ in a setting.
Report merge_shards(std::vector<NamedReport> shards);

}  // namespace cts
