// A program that is a single .java file.
#pragma once

#include <string>
#include <vector>

#include "runner/jvm.hpp"

namespace cts {

/// Compiled once, so that every JVM runs the same bytecode.
class SourceProgram {
 public:
  /// Uses the javac of the oldest JVM that has one, or else that of JAVA_HOME or on PATH, and the
  /// first of the releases that the file compiles for.
  SourceProgram(const fs::path& source, const std::vector<Jvm>& jvms,
                const std::vector<int>& releases, ProcessPool& pool);

  [[nodiscard]] int release() const { return release_; }
  [[nodiscard]] const std::string& main_class() const { return main_class_; }
  /// What follows a JVM's options.
  [[nodiscard]] Strings arguments(const Strings& program_arguments) const;

 private:
  ScratchFolder classes_;
  std::string main_class_;
  int release_ = 0;
};

}  // namespace cts
