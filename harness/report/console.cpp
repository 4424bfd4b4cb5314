#include "report/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "report/summary.hpp"

namespace cts {
namespace {

constexpr std::size_t most_errors_named = 10;

Colour colour_of(const Result& result) {
  if (result.fails_run) {
    return Colour::red;
  }
  return result.status == Status::pass ? Colour::green : Colour::yellow;
}

}  // namespace

Console::Console(bool is_quiet) : is_terminal_(isatty(STDOUT_FILENO) != 0), is_quiet_(is_quiet) {}

// A closed or full output must not cost the reports, so errors are ignored.
void Console::print(const std::string& text) {
  std::fputs(is_terminal_ ? "\r\x1b[K" : "", stdout);
  std::fputs(text.c_str(), stdout);
  std::fflush(stdout);
}

std::string Console::line_for(const Report& report, const Result& result) const {
  const std::string reason = reason_for(result);
  const std::string jvm =
      report.jvms.size() > 1 ? fmt::format(" [{}]", report.label_of(report.jvm_of(result))) : "";
  return palette_.paint(fmt::format("{:11}", status_text(result)), colour_of(result)) +
         printable(
             fmt::format(" {}{}{}{}\n", result.test, jvm, reason.empty() ? "" : ": ", reason));
}

void Console::show(const Report& report, const Result& result) {
  failures_ += result.fails_run ? 1 : 0;
  const bool needs_details = result.fails_run || result.status > Status::known;
  // One broken JVM gives every test the same error.
  const bool is_repeat = result.status == Status::error &&
                         !errors_shown_.insert(result.jvm + result.mode + result.message).second;
  if (needs_details && !is_repeat) {
    print(line_for(report, result) + format_details(result, Length::brief, palette_));
  } else if (!is_terminal_ && !is_quiet_) {
    print(line_for(report, result));
  }
  if (is_terminal_) {
    print(fmt::format("[{}/{}] {} failing", report.results.size(), total_, failures_));
  }
}

void Console::summarize(const Report& report) {
  std::string text = "\n";
  std::size_t errors = 0;
  for (const bool failing : {false, true}) {
    for (const Result& result : report.results) {
      if (is_noteworthy(result) && result.fails_run == failing &&
          (result.status != Status::error || ++errors <= most_errors_named)) {
        text += line_for(report, result);
      }
    }
  }
  if (errors > most_errors_named) {
    text += fmt::format("... and {}\n", counted(errors - most_errors_named, "more error"));
  }
  for (const std::string& note : notes_of(report)) {
    text += printable(fmt::format("note: {}\n", note));
  }
  for (const JvmInfo& jvm : report.jvms) {
    text += printable(fmt::format("{}: {}; {}\n", report.label_of(jvm),
                                  tally(report.results_on(jvm)), conformance(report, jvm)));
  }
  print(text + palette_.paint(verdict(report), report.passes() ? Colour::green : Colour::red) +
        fmt::format(" ({:.1f} s)\n", report.seconds));
}

}  // namespace cts
