#pragma once

#include <string>
#include <vector>

#include "programs/divergence.hpp"
#include "report/details.hpp"

namespace cts {

/// Each event is followed by its source line, whose text is looked for in the folders.
std::string format_divergence(const Divergence& divergence, const Both<RecordedFacts>& facts,
                              const std::vector<fs::path>& source_folders, Palette palette);

}  // namespace cts
