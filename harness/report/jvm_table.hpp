#pragma once

#include <vector>

#include "report/table.hpp"
#include "results/report.hpp"

namespace cts {

/// What each JVM is, with a column for each.
Table identity_table(const std::vector<JvmInfo>& jvms);
/// Which capabilities each JVM offers, with a column for each.
Table capability_table(const std::vector<JvmInfo>& jvms);

}  // namespace cts
