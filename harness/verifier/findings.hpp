// Reports broken rules, as a trace with a section "finding RULE NUMBER" for each of the first few,
// and at the end an "@broken RULE COUNT" record for each rule.
#pragma once

#include <jvmti.h>

#include <array>
#include <string>
#include <vector>

#include "spec/catalogue.hpp"
#include "verifier/rules.hpp"

namespace cts {

/// One thread's latest events, which a finding is shown among.
class Witness {
 public:
  explicit Witness(std::string thread) : thread_(std::move(thread)) {}

  /// A negative location is left out.
  void saw(Event event, jmethodID method, jlocation location);
  void saw(Event event, std::string subject);
  /// Blames the latest event.
  void report(const Rule& rule, const std::string& detail);

 private:
  struct Seen {
    Event event;
    jmethodID method;
    jlocation location;
    std::string subject;
  };

  struct OpenFinding {
    std::string section;
    std::size_t last_event;
  };

  void add(Seen seen);
  [[nodiscard]] std::string line_of(std::size_t event_number) const;

  std::string thread_;
  std::array<Seen, 8> latest_{};
  std::size_t seen_count_ = 0;
  std::vector<OpenFinding> open_findings_;
};

void record_totals();

}  // namespace cts
