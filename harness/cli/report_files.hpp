#pragma once

#include <string>

#include "arguments/command.hpp"
#include "report/console.hpp"
#include "results/recorded_result.hpp"
#include "runner/suite.hpp"

namespace cts {

/// The files that the user wants a report written to.
class ReportFiles {
 public:
  void declare(Arguments& arguments);
  /// Throws if one cannot be written, so that no run is wasted.
  void prepare();
  /// Writes all the files that it can, prints the summary, and returns the exit status.
  [[nodiscard]] int conclude(const Report& report, const Suite& suite, Console& console) const;

 private:
  [[nodiscard]] std::string format_baseline(const Report& report, const Suite& suite) const;

  std::string json_;
  std::string junit_;
  std::string html_;
  std::string markdown_;
  std::string baseline_;
  std::string old_preamble_;
  RecordedResults old_baseline_;
};

}  // namespace cts
