#pragma once

#include <string>

#include "arguments/command.hpp"
#include "results/recorded_result.hpp"
#include "runner/suite.hpp"

namespace cts {

/// The files that the user wants a report written to.
class ReportFiles {
 public:
  void declare(Arguments& arguments);
  /// Throws if one cannot be written, so that no run is wasted.
  void prepare();
  /// Writes all that it can, and then throws if one failed.
  void write(const Report& report, const Suite& suite) const;

 private:
  std::string json_;
  std::string junit_;
  std::string baseline_;
  RecordedResults old_baseline_;
};

}  // namespace cts
