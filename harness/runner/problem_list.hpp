#pragma once

#include <string>
#include <vector>

#include "support/files.hpp"

namespace cts {

/// A line of a jtreg problem list: a test that must not run.
struct Problem {
  std::string test;
  /// Whether the line's platforms include this machine.
  bool applies;
  /// FILE:LINE
  std::string origin;
};

/// Each line is TEST [BUGS] [PLATFORMS] [COMMENT]. `processor` is as `uname -m` prints it.
std::vector<Problem> read_problem_list(const fs::path& file, const std::string& processor);

}  // namespace cts
