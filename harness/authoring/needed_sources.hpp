// Which of a suite's files one test is built from.
#pragma once

#include <map>

#include "runner/suite.hpp"

namespace cts {

/// For each path in a reproducer, the file of the suite to copy there. Assembled fixtures come
/// with their class files, since a JDK cannot make them.
std::map<fs::path, fs::path> files_needed_by(const Test& test, const Suite& suite);

}  // namespace cts
