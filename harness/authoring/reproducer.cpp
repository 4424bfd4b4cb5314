#include "authoring/reproducer.hpp"

#include <fmt/core.h>

#include "authoring/needed_sources.hpp"
#include "authoring/template.hpp"
#include "runner/launcher.hpp"

namespace cts {
namespace {

std::string identity_of(const Report& report) {
  const JvmInfo& jvm = report.jvms.front();
  std::string text;
  for (const auto* facts : {&jvm.properties, &report.machine, &report.environment}) {
    for (const auto& [name, value] : *facts) {
      text += fmt::format("{}: {}\n", name, value);
    }
  }
  return printable(fmt::format("{}JVMTI: {}\noptions: {}\n", text, jvm.jvmti_version,
                               jvm.options.empty() ? "none" : shell_command(jvm.options)));
}

/// As a block of Markdown in which nothing is markup.
std::string indented(const std::string& text) {
  return "    " + join(split(printable(text), "\n"), "\n    ");
}

Citation known_citation(const Suite& suite, const Report& report) {
  const Result& result = report.results.front();
  for (const RecordedResult& entry : suite.known_deviations_of(result.area())) {
    if (contains(entry.tests, result.test) && entry.holds_for(report.jvms.front()) &&
        entry.diff == result.diff) {
      return entry.citation;
    }
  }
  return {};
}

std::string finding_of(const Result& result, const Citation& citation) {
  if (!is_deviation(result.outcome)) {
    return fmt::format("The result on this JVM is `{}`.", name_of(result.outcome));
  }
  std::string text =
      fmt::format("The result is `{}`: {}.", name_of(result.outcome), result.message);
  if (!result.diff_in_context.empty()) {
    text += " Lines with `-` are missing, and lines with `+` are not expected.\n\n" +
            indented(result.diff_in_context);
  }
  if (!citation.clause.empty()) {
    text += "\n\nThe clause that this breaks: " + citation.clause;
  }
  if (!citation.bug.empty()) {
    text += "\n\nIt has been reported as " + citation.bug + '.';
  }
  return text;
}

/// An option may name one of the suite's tools, which the script builds in its own folder.
std::string relocated_options(const Test& test, const Suite& suite) {
  Strings words;
  for (const std::string& option : test.options) {
    const auto [before, after] = cut(option, suite.folder().native());
    words.push_back(shell_command({std::string(before)}) +
                    (after.empty() ? "" : "\"$work\"" + shell_command({std::string(after)})));
  }
  return join(words, " ");
}

Blanks blanks_for(const Test& test, const Suite& suite, const Report& report) {
  const Result& result = report.results.front();
  const JvmInfo& jvm = report.jvms.front();
  const Citation citation = known_citation(suite, report);
  Strings links;
  for (const std::string& anchor : test.spec) {
    links.push_back("- " + specification_link(anchor));
  }
  Strings options;
  std::ranges::transform(jvm.options, std::back_inserter(options), with_absolute_path);
  const auto [project, number] = cut(citation.bug, "-");
  return {{"TEST", test.name},
          {"RULE", test.rule},
          {"LEVEL", test.is_recommended ? "recommends" : "requires"},
          {"LINKS", join(links, "\n")},
          {"BUG_TAG", project == "JDK" ? fmt::format("\n# @bug {}", number) : ""},
          {"SINCE", std::to_string(test.since)},
          {"FINDING", finding_of(result, citation)},
          {"IDENTITY", indented(identity_of(report))},
          {"VERSION", report.suite_version},
          {"QUOTED_TEST", shell_command({test.name})},
          {"JVM_OPTIONS", shell_command(options)},
          {"TEST_OPTIONS", relocated_options(test, suite)},
          {"MAIN", shell_command(test.main)},
          {"EXIT_STATUS", std::to_string(test.exit_status)}};
}

}  // namespace

void write_reproducer(const fs::path& folder, const Suite& suite, const Report& report,
                      const fs::path& scratch) {
  const Result& result = report.results.front();
  const Test& test = *suite.find(result.test);
  for (const auto& [path, file] : files_needed_by(test, suite)) {
    write_new_file(folder / path, read_file(file));
  }
  const Blanks blanks = blanks_for(test, suite, report);
  for (const fs::path name : {"run.sh", "Check.java", "TEST.ROOT", "bug-report.md"}) {
    write_new_file(folder / name, fill_template(suite, "reproducer" / name, blanks));
  }
  fs::permissions(folder / "run.sh",
                  fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
  write_new_file(folder / "jvm.txt", identity_of(report));
  write_new_file(folder / "expected.trace", read_file(test.expected));
  if (fs::exists(scratch / "trace")) {
    fs::copy_file(scratch / "trace", folder / "actual.trace");
  }
  if (!result.output.empty()) {
    write_new_file(folder / "output.txt", result.output);
  }
  for (const fs::path& file : files_ending_in(scratch / "work", "")) {
    fs::copy(file, folder / file.filename(), fs::copy_options::recursive);
  }
}

}  // namespace cts
