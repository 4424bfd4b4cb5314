// The entries of known deviations and of baselines, which have one format.
#pragma once

#include <string>
#include <vector>

#include "results/report.hpp"
#include "support/files.hpp"

namespace cts {

struct RecordedResult {
  Strings tests;
  /// An empty list holds for all.
  Strings vms;
  Strings versions;
  Strings modes;
  Status status = Status::pass;
  Citation citation;
  std::string diff;
  /// FILE:LINE, where it was read from one.
  std::string origin;
  Strings comments;

  [[nodiscard]] bool holds_for(const JvmInfo& jvm) const;
  /// Whether the result is exactly the recorded one.
  [[nodiscard]] bool describes(const Result& result) const;
};

using RecordedResults = std::vector<RecordedResult>;

RecordedResults read_baseline(const fs::path& file);
/// Of all the *.known.toml in a folder. Each must be a deviation and give its clause.
RecordedResults read_known_deviations(const fs::path& folder);

/// An entry for this result on every JVM.
RecordedResult record_of(const Result& result);
/// A whole file: sorted, with one entry for tests whose entries are otherwise equal.
std::string format_recorded_results(RecordedResults entries);

}  // namespace cts
