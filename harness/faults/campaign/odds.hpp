// Guesses which test will catch a fault. A bad guess costs time and changes no verdict.
#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>

#include "faults/campaign/witness.hpp"
#include "support/files.hpp"

namespace cts::faults {

class Odds {
 public:
  /// Learns from the catches of earlier campaigns, if the file has them.
  explicit Odds(fs::path file);

  /// Higher is likelier.
  [[nodiscard]] double of(const Variant& fault, const Witness& witness) const;
  void note_catch(const std::string& fault, const std::string& test);
  void note_miss(const std::string& fault, const std::string& test);
  void save() const;

 private:
  /// By a part of a fault's name, the tests that caught such a fault, latest last.
  using Catchers = std::map<std::string, Strings, std::less<>>;

  fs::path file_;
  /// Pairs of a fault and a test.
  std::set<std::pair<std::string, std::string>> catches_;
  Catchers by_subject_;
  Catchers by_flaw_;
};

}  // namespace cts::faults
