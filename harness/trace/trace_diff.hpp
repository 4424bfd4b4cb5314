#pragma once

#include <string>
#include <vector>

#include "trace/alignment.hpp"
#include "trace/trace.hpp"

namespace cts {

/// How a trace differs from the closest one that an expected trace allows.
class TraceDiff {
 public:
  /// `release` chooses among the lines with a version prefix.
  TraceDiff(const ExpectedTrace& expected, int release, const Trace& actual);

  [[nodiscard]] bool empty() const { return sections_.empty(); }
  /// The form that known deviations store: for each section that differs, its header, its missing
  /// lines and its extra lines. The choices that the expected trace leaves open do not show in it.
  [[nodiscard]] std::string exact() const;
  /// The form for reading: the first changes, each among its neighbouring lines.
  [[nodiscard]] std::string in_context() const;

 private:
  struct Section {
    std::string name;
    std::vector<Edit> edits;
    bool has_unordered_group;
  };

  std::vector<Section> sections_;
};

}  // namespace cts
