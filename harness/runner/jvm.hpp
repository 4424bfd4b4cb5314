#pragma once

#include <optional>
#include <string>
#include <vector>

#include "process/process_pool.hpp"
#include "results/report.hpp"
#include "runner/suite.hpp"

namespace cts {

/// The JVMs and modes that the user asked for.
struct JvmRequest {
  /// None stands for the default JVM.
  Strings jvms;
  Strings options;
  std::string launcher_prefix;
  Strings modes;
  Strings mode_files;
  double timeout_factor = 1;
};

/// Why no test can run on a JVM.
struct Obstacle {
  Status status;
  std::string message;
  std::string output;
};

/// A JVM in one mode, ready to be launched.
struct Jvm {
  JvmInfo info;
  /// The prefix, the launcher and the options.
  Strings command;
  double timeout_seconds = 0;
  std::optional<Obstacle> obstacle;
};

/// Finds each JVM and starts it once in each mode, to learn what it is.
std::vector<Jvm> probe_jvms(const JvmRequest& request, const Suite& suite, ProcessPool& pool);

}  // namespace cts
