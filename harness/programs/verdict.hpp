// What the agent verify.so found in a program's events.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "report/details.hpp"
#include "runner/suite.hpp"
#include "trace/trace.hpp"
#include "verifier/rules.hpp"

namespace cts {

struct BrokenRule {
  const Rule* rule;
  std::uint64_t times;
  /// The first few: each a description, then the events around it.
  std::vector<Strings> findings;
  /// Set if the suite knows that this JVM breaks the rule in this way.
  std::optional<Citation> known;
};

struct Verdict {
  JvmInfo jvm;
  std::uint64_t events_checked = 0;
  bool is_finished = false;
  std::vector<BrokenRule> broken;

  explicit Verdict(const Trace& findings);
  void mark_known_deviations(const Suite& suite);
  [[nodiscard]] std::size_t new_failures() const;
};

std::string format_broken_rule(const BrokenRule& broken, Palette palette);

}  // namespace cts
