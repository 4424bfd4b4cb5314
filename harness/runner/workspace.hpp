#pragma once

#include <string>

#include "process/process_pool.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace cts {

/// The scratch files of one JVM: the empty folder that it starts in, its output and its trace.
class Workspace {
 public:
  Workspace();

  [[nodiscard]] const fs::path& path() const { return scratch_.path(); }
  [[nodiscard]] fs::path trace_file() const { return path() / "trace"; }
  [[nodiscard]] Launch launch(Strings words, double timeout_seconds) const;
  [[nodiscard]] std::string output() const;
  /// What HotSpot or OpenJ9 wrote when it crashed.
  [[nodiscard]] std::string error_log() const;
  [[nodiscard]] bool is_disk_full() const;

 private:
  ScratchFolder scratch_;
};

}  // namespace cts
