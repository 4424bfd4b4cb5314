#pragma once

#include <map>
#include <string>
#include <vector>

#include "results/recorded_result.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace cts {

struct Test {
  /// AREA/NAME
  std::string name;
  std::string rule;
  Strings spec;
  /// The class with the main method, and its arguments.
  Strings main;
  bool is_recommended = false;
  int since = 0;
  int exit_status = 0;
  Strings options;
  fs::path agent;
  Strings class_path;
  fs::path expected;

  /// What follows the JVM's launcher and options. With no trace file, the trace is the output.
  [[nodiscard]] Strings arguments(const fs::path& trace_file = {}) const;
};

std::string suite_version();

/// The built tests beside this program, and those of vendors' suites.
class Suite {
 public:
  explicit Suite(const Strings& vendor_folders = {});

  /// lib/jvmti-cts
  [[nodiscard]] const fs::path& folder() const { return folder_; }
  [[nodiscard]] Strings areas() const;
  /// Sorted. An area's library is loaded when it is first asked for.
  [[nodiscard]] const std::vector<Test>& tests_of(const std::string& area) const;
  /// Null if there is none.
  [[nodiscard]] const Test* find(const std::string& name) const;
  [[nodiscard]] RecordedResults known_deviations_of(const std::string& area) const;
  /// Also those of areas that are not built.
  [[nodiscard]] RecordedResults all_known_deviations() const;

 private:
  fs::path folder_;
  std::vector<fs::path> suites_{folder_};
  std::multimap<std::string, fs::path> area_folders_;
  mutable std::map<std::string, std::vector<Test>> loaded_;
};

}  // namespace cts
