// Guesses which test will catch a fault. A bad guess costs time and changes no verdict.
#pragma once

#include <map>
#include <string>

#include "faults/variant.hpp"
#include "results/report.hpp"
#include "support/files.hpp"

namespace cts::faults {

class Odds {
 public:
  /// Learns from the catches of earlier campaigns, if the file has them.
  explicit Odds(fs::path file);

  /// Higher is likelier. `plain` is the test's result without the fault.
  [[nodiscard]] double of(const Variant& fault, const Result& plain) const;
  void note_catch(const std::string& fault, const std::string& test);
  void save() const;

 private:
  fs::path file_;
  /// By fault.
  std::map<std::string, std::string> catchers_;
  /// By what stands before the slash in a fault's name: the tests that caught one, latest last.
  std::map<std::string, Strings> catchers_of_siblings_;
};

}  // namespace cts::faults
