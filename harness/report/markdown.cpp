#include "report/markdown.hpp"

#include <fmt/core.h>

#include "report/details.hpp"
#include "report/summary.hpp"
#include "report/table.hpp"

namespace cts {
namespace {

// GitHub drops a job summary of more than 1 MiB.
constexpr std::size_t most_failures_shown = 30;
constexpr std::size_t most_rows_shown = 500;

std::string left_out(std::size_t count, std::size_t shown) {
  return count > shown ? fmt::format("\nThe JSON report has {} more.\n", count - shown) : "";
}

std::string failure_section(const Report& report) {
  std::string text;
  std::size_t count = 0;
  for (const Result& result : report.results) {
    if (result.fails_run && ++count <= most_failures_shown) {
      // Text from a JVM is indented by four blanks, so it cannot close the fence.
      text +=
          fmt::format("\n### {}: {}\n\n{}: {}\n\n```\n{}```\n", markdown_text(result.test),
                      status_text(result), markdown_text(report.label_of(report.jvm_of(result))),
                      markdown_text(result.message), format_details(result, Length::brief));
    }
  }
  return count == 0 ? ""
                    : "\n## What fails the run\n" + text + left_out(count, most_failures_shown);
}

std::string remark_section(const Report& report) {
  Table table{{"Test", "JVM", "Status", "Reason"}};
  std::size_t count = 0;
  for (const Result& result : report.results) {
    if (is_noteworthy(result) && !result.fails_run && ++count <= most_rows_shown) {
      table.push_back({result.test, report.label_of(report.jvm_of(result)), status_text(result),
                       reason_for(result)});
    }
  }
  return count == 0 ? ""
                    : "\n## What does not fail it\n\n" + format_markdown_table(table) +
                          left_out(count, most_rows_shown);
}

}  // namespace

std::string format_markdown(const Report& report) {
  Table jvms{{"JVM", "Results", "Verdict"}};
  for (const JvmInfo& jvm : report.jvms) {
    jvms.push_back({report.label_of(jvm), tally(report.results_on(jvm)), conformance(report, jvm)});
  }
  std::string text = fmt::format("# JVMTI conformance\n\n**{}**\n\n{}", verdict(report),
                                 format_markdown_table(jvms));
  for (const std::string& note : notes_of(report)) {
    text += fmt::format("\nNote: {}\n", markdown_text(note));
  }
  return text + failure_section(report) + remark_section(report);
}

}  // namespace cts
