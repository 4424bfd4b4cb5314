#pragma once

#include <cstddef>
#include <set>
#include <string>

#include "report/details.hpp"

namespace cts {

/// Shows a run on standard output: a progress line on a terminal, and otherwise a line a result.
class Console {
 public:
  /// A quiet console leaves out the results that are as they should be.
  explicit Console(bool is_quiet = false);

  void start(std::size_t total) { total_ = total; }
  void show(const Report& report, const Result& result);
  void summarize(const Report& report);

 private:
  void print(const std::string& text);
  [[nodiscard]] std::string line_for(const Report& report, const Result& result) const;

  Palette palette_ = Palette::for_standard_output();
  bool is_terminal_;
  bool is_quiet_;
  std::size_t total_ = 0;
  std::size_t failures_ = 0;
  std::set<std::string> errors_shown_;
};

}  // namespace cts
