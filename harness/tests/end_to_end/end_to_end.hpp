// Runs the real program as a user would. A .cpp file in this folder is built and run with the rest,
// as one translation unit.
#pragma once

#include <string>

#include "results/report.hpp"
#include "tests/support/scratch_test.hpp"

namespace cts {

/// How a program ended.
struct Exit {
  /// -1 if it did not exit by itself.
  int status = -1;
  /// Standard output and standard error together.
  std::string output;
  /// How many of its descendants outlived it.
  std::size_t orphans = 0;

  /// Whether it has this status and printed all the phrases. A failure shows the output.
  [[nodiscard]] testing::AssertionResult is(int expected_status, const Strings& phrases = {}) const;
};

/// Programs start in the test's folder, with JAVA_HOME set to the JDK that built the suite. One
/// that leaves a process or a scratch file behind fails the test.
class EndToEnd : public ScratchTest {
 protected:
  /// Puts a copy of the sample suite, whose traces a test may edit, in the folder "suite".
  EndToEnd();

  /// As env does, it takes NAME=VALUE words first and finds the program on PATH.
  Exit execute(const Strings& words);
  /// For a program that is not ours, and may leave things behind.
  Exit execute_untidy(const Strings& words);
  Exit jvmti_cts(const Strings& arguments, const Strings& variables = {});
  /// `jvmti-cts run` with the sample suite. The variables tell its tests how to go wrong.
  Exit run_sample(const Strings& arguments, const Strings& variables = {});

  /// An executable shell script, whose path is returned.
  std::string write_script(const fs::path& name, const std::string& commands);
  [[nodiscard]] Report read_report(const fs::path& name) const;

  static std::string program();
  static std::string jdk();
  static std::string java();
  /// The built lib/jvmti-cts.
  static fs::path suite_folder();
  static fs::path source_folder();
  /// The --jvm-option that makes a JVM faulty, such as for "without/can_suspend".
  static std::string fault_option(const std::string& fault);
};

}  // namespace cts
