#include "verifier/findings.hpp"

#include <algorithm>
#include <atomic>

#include "agent/show.hpp"
#include "agent/trace_writer.hpp"

namespace cts {
namespace {

constexpr std::size_t findings_shown_per_rule = 3;
constexpr std::size_t events_shown_after = 2;

std::array<std::atomic<std::size_t>, rules::all.size()> times_broken;
std::atomic<std::size_t> code_events_checked;

std::atomic<std::size_t>& count_of(const Rule& rule) {
  const auto* position = std::ranges::find(rules::all, &rule);
  return times_broken.at(static_cast<std::size_t>(position - rules::all.begin()));
}

}  // namespace

void Witness::saw(Event event, jmethodID method, jlocation location) {
  code_events_checked.fetch_add(1, std::memory_order_relaxed);
  add({event, method, location, {}});
}

void Witness::saw(Event event, std::string subject) {
  add({event, nullptr, -1, std::move(subject)});
}

void Witness::add(Seen seen) {
  const std::size_t number = seen_count_++;
  latest_[number % latest_.size()] = std::move(seen);
  for (const OpenFinding& finding : open_findings_) {
    trace_writer().line(finding.section, "| " + line_of(number));
  }
  std::erase_if(open_findings_,
                [&](const OpenFinding& finding) { return finding.last_event == number; });
}

std::string Witness::line_of(std::size_t event_number) const {
  const Seen& seen = latest_[event_number % latest_.size()];
  if (seen.method == nullptr) {
    return words(seen.event, seen.subject);
  }
  return seen.location < 0 ? words(seen.event, seen.method)
                           : words(seen.event, Location{seen.method, seen.location});
}

void Witness::report(const Rule& rule, const std::string& detail) {
  const std::size_t count = ++count_of(rule);
  if (count > findings_shown_per_rule) {
    return;
  }
  const std::string section = words("finding", rule.id, count);
  trace_writer().line(section, words(thread_ + ':', detail));
  for (auto number = seen_count_ - std::min(seen_count_, latest_.size()); number < seen_count_;
       ++number) {
    trace_writer().line(section, (number + 1 == seen_count_ ? "> " : "| ") + line_of(number));
  }
  open_findings_.push_back({section, seen_count_ + events_shown_after - 1});
}

void record_totals() {
  for (const Rule* rule : rules::all) {
    trace_writer().record(words("broken", rule->id, count_of(*rule).load()));
  }
  trace_writer().record(words("checked", code_events_checked.load()));
}

}  // namespace cts
