#include "programs/verdict.hpp"

#include <algorithm>
#include <span>

#include "programs/recorded_facts.hpp"

namespace cts {
namespace {

std::vector<Strings> findings_about(const Rule& rule, const Trace& trace) {
  std::vector<Strings> findings;
  for (const auto& [section, lines] : trace.sections) {
    if (section.starts_with(fmt::format("finding {} ", rule.id))) {
      findings.push_back(lines);
    }
  }
  return findings;
}

/// The totals are missing if the JVM crashed.
std::uint64_t total_of(const Trace& trace, const std::string& record) {
  const Strings values = trace.values_of(cut(record, " ").first);
  const std::string_view key = cut(record, " ").second;
  for (const std::string& value : values) {
    if (key.empty() || cut(value, " ").first == key) {
      return std::stoull(value.substr(key.size()));
    }
  }
  return 0;
}

}  // namespace

Verdict::Verdict(const Trace& findings)
    : events_checked(total_of(findings, "checked")), is_finished(findings.has("finished")) {
  RecordedFacts facts;
  for (const std::string& record : findings.records) {
    facts.learn(record);
  }
  jvm = facts.jvm();
  for (const Rule* rule : rules::all) {
    if (std::vector<Strings> found = findings_about(*rule, findings); !found.empty()) {
      const std::uint64_t times = std::max<std::uint64_t>(
          found.size(), total_of(findings, fmt::format("broken {}", rule->id)));
      broken.push_back({rule, times, std::move(found), std::nullopt});
    }
  }
}

void Verdict::mark_known_deviations(const Suite& suite) {
  for (BrokenRule& each : broken) {
    const std::string test(each.rule->test);
    if (test.empty()) {
      continue;
    }
    for (const RecordedResult& entry :
         suite.known_deviations_of(std::string(cut(test, "/").first))) {
      if (contains(entry.tests, test) && entry.holds_for(jvm)) {
        each.known = entry.citation;
      }
    }
  }
}

std::size_t Verdict::new_failures() const {
  return std::ranges::count_if(broken, [](const BrokenRule& each) { return !each.known; });
}

std::string format_broken_rule(const BrokenRule& broken, Palette palette) {
  const Rule& rule = *broken.rule;
  std::string text = fmt::format(
      "{} {}, {}: {}\n",
      broken.known ? palette.paint("known ", Colour::yellow) : palette.paint("broken", Colour::red),
      rule.id, counted(broken.times, "time"), rule.statement);
  text += fmt::format("  spec     {}\n", specification_link(rule.section));
  if (broken.known && !broken.known->bug.empty()) {
    const std::string link = bug_link(broken.known->bug);
    text += fmt::format("  bug      {}\n", printable(link.empty() ? broken.known->bug : link));
  }
  if (!rule.test.empty()) {
    text += fmt::format("  test     {}\n", rule.test);
  }
  for (const Strings& finding : broken.findings) {
    text += fmt::format("  {}\n", finding.front());
    if (broken.known) {
      break;
    }
    for (const std::string& event : std::span(finding).subspan(1)) {
      text += fmt::format(
          "    {}\n", palette.paint(event, event.starts_with('>') ? Colour::red : Colour::plain));
    }
  }
  return text;
}

}  // namespace cts
