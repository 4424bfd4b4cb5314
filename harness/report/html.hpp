#pragma once

#include <string>

#include "results/report.hpp"

namespace cts {

/// One page that needs no other file.
std::string format_html(const Report& report);

}  // namespace cts
