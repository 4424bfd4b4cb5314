#pragma once

#include <string>

#include "coverage/coverage.hpp"
#include "report/table.hpp"

namespace cts {

Table figure_table(const Coverage& coverage);
/// The figures, and what no test met.
std::string format_coverage_summary(const Coverage& coverage);
/// Every item with the tests that met it.
std::string format_coverage_items(const Coverage& coverage);
/// The page docs/coverage.md.
std::string format_coverage_page(const Coverage& coverage, const Report& report);

}  // namespace cts
