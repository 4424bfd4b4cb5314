// What a recording's records tell about its JVM and its program.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "results/report.hpp"
#include "support/files.hpp"

namespace cts {

struct SourceLine {
  /// With the folders of its package.
  fs::path file;
  int number;
};

class RecordedFacts {
 public:
  /// Takes any record, without its '@'.
  void learn(std::string_view record);

  [[nodiscard]] const JvmInfo& jvm() const { return jvm_; }
  /// Where the event of a trace's line happened, if the class has line numbers.
  [[nodiscard]] std::optional<SourceLine> source_of(std::string_view event) const;

 private:
  struct MethodLines {
    std::string table;
    std::string file;
  };

  JvmInfo jvm_;
  std::map<std::string, MethodLines, std::less<>> methods_;
};

}  // namespace cts
