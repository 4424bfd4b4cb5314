// The files of a new test.
#pragma once

#include <map>
#include <string>

#include "filter/program_filter.hpp"
#include "runner/suite.hpp"

namespace cts {

/// A program, and what it did on one JVM.
struct RecordedProgram {
  fs::path source;
  int release;
  std::string main_class;
  Strings arguments;
  ProgramFilter filter;
  int exit_status;
  std::string jvm_title;
};

class Scaffold {
 public:
  /// `root` holds native-tests, java-tests and expected, or is to become a suite that does.
  Scaffold(const Suite& suite, fs::path root, const std::string& test_name);

  void add_example();
  void add_program(const RecordedProgram& program);
  /// Writes all the files, or none if one of them exists. Returns their paths.
  [[nodiscard]] std::vector<fs::path> write() const;

 private:
  [[nodiscard]] fs::path native_file() const;
  [[nodiscard]] fs::path expected_file() const;

  const Suite& suite_;
  fs::path root_;
  std::string area_;
  std::string name_;
  std::map<fs::path, std::string> files_;
};

}  // namespace cts
