#include "report/html.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <tuple>

#include "html_page.hpp"
#include "report/coverage_report.hpp"
#include "report/html_element.hpp"
#include "report/jvm_table.hpp"
#include "report/summary.hpp"

namespace cts {
namespace {

using ResultList = std::vector<const Result*>;

void add_table(HtmlElement parent, const Table& table) {
  HtmlElement element = parent.add("div").set("class", "scroll").add("table");
  for (const Strings& cells : table) {
    HtmlElement row = element.add("tr");
    for (const std::string& text : cells) {
      const bool is_heading = &cells == table.data() || &text == cells.data();
      HtmlElement cell = row.add(is_heading ? "th" : "td", text);
      if (text == "yes" || text == "no") {
        cell.set("class", text == "yes" ? "good" : "noted");
      }
    }
  }
}

std::string tone_of(const ResultList& results) {
  const auto any = [&](auto test) { return std::ranges::any_of(results, test); };
  if (any([](const Result* result) { return result->fails_run; })) {
    return "bad";
  }
  if (any([](const Result* result) { return is_deviation(result->status); })) {
    return "noted";
  }
  return any([](const Result* result) { return result->status == Status::pass; }) ? "good" : "idle";
}

void add_verdict(HtmlElement page, const Report& report) {
  page.add("h1", "JVMTI conformance report");
  page.add("p", fmt::format("jvmti-cts {}, started {}, took {:.1f} s", report.suite_version,
                            report.started, report.seconds))
      .set("class", "quiet");
  page.add("p", verdict(report))
      .set("id", "verdict")
      .set("class", report.passes() ? "good" : "bad");
  HtmlElement list = page.add("ul");
  for (const JvmInfo& jvm : report.jvms) {
    HtmlElement item = list.add("li");
    item.add("b", report.label_of(jvm));
    item.add_text(fmt::format(": {}; {}", tally(report.results_on(jvm)), conformance(report, jvm)));
  }
  for (const std::string& note : notes_of(report)) {
    list.add("li", "Note: " + note);
  }
}

void add_matrix(HtmlElement page, const Report& report) {
  std::map<std::string, std::map<const JvmInfo*, ResultList>> areas;
  for (const Result& result : report.results) {
    areas[result.area()][&report.jvm_of(result)].push_back(&result);
  }
  page.add("h2", "Areas");
  HtmlElement table = page.add("div").set("class", "scroll").add("table").set("id", "matrix");
  HtmlElement headings = table.add("tr");
  headings.add("th", "Area");
  for (const JvmInfo& jvm : report.jvms) {
    headings.add("th", report.label_of(jvm));
  }
  for (auto& [area, cells] : areas) {
    HtmlElement row = table.add("tr");
    row.add("th", area);
    for (const JvmInfo& jvm : report.jvms) {
      row.add("td", tally(cells[&jvm])).set("class", tone_of(cells[&jvm]));
    }
  }
}

void add_filters(HtmlElement page, const Report& report) {
  HtmlElement form = page.add("form").set("id", "filters");
  form.add("input")
      .set("name", "text")
      .set("type", "search")
      .set("placeholder", "Test, rule, bug or diff")
      .set("aria-label", "Text");
  HtmlElement statuses = form.add("select").set("name", "status").set("aria-label", "Status");
  statuses.add("option", "Deviations and changes").set("value", "");
  statuses.add("option", "All results").set("value", "all");
  for (const std::string_view status : status_names) {
    statuses.add("option", std::string(status));
  }
  HtmlElement jvms = form.add("select").set("name", "jvm").set("aria-label", "JVM");
  jvms.add("option", "All JVMs and modes").set("value", "");
  for (std::size_t i = 0; i < report.jvms.size(); ++i) {
    jvms.add("option", report.label_of(report.jvms[i])).set("value", std::to_string(i));
  }
  form.add("output").set("name", "count").set("class", "quiet");
}

void add_links(HtmlElement entry, const Result& result) {
  HtmlElement links = entry.add("p", "Specification: ");
  for (const std::string& anchor : result.spec) {
    links.add("a", anchor).set("href", specification_link(anchor));
    links.add_text(" ");
  }
  if (const std::string& bug = result.citation.bug; !bug.empty()) {
    HtmlElement link = links.add_text("Bug: ").add("a", bug);
    if (!bug_link(bug).empty()) {
      link.set("href", bug_link(bug));
    }
  }
}

void add_evidence(HtmlElement entry, const Result& result) {
  if (!result.diff_in_context.empty()) {
    HtmlElement diff = entry.add("pre");
    for (const std::string& line : split(result.diff_in_context, "\n")) {
      const char* unless_missing = line.starts_with('+') ? "good" : "";
      diff.add("span", line + '\n').set("class", line.starts_with('-') ? "bad" : unless_missing);
    }
  }
  for (const auto& [title, text] : {std::pair{"Output", &result.output},
                                    {"Error log", &result.error_log},
                                    {"Command", &result.command}}) {
    if (!text->empty()) {
      HtmlElement details = entry.add("details");
      details.add("summary", title);
      details.add("pre", *text);
    }
  }
}

// One entry stands for the results of a test that are alike.
void add_result_entry(HtmlElement list, const Report& report, const ResultList& results) {
  const Result& result = *results.front();
  Strings indices;
  Strings labels;
  for (const Result* each : results) {
    indices.push_back(std::to_string(&report.jvm_of(*each) - report.jvms.data()));
    labels.push_back(report.label_of(report.jvm_of(*each)));
  }
  HtmlElement entry = list.add("details")
                          .set("data-status", std::string(name_of(result.status)))
                          .set("data-jvms", join(indices, " "))
                          .set("class", is_noteworthy(result) ? "noteworthy" : "plain");
  if (result.fails_run) {
    entry.set("open", "");
  }
  HtmlElement summary = entry.add("summary");
  summary.add("span", status_text(result)).set("class", "badge " + tone_of(results));
  summary.add("b", result.test);
  summary.add_text(" " + result.rule + (result.is_recommended ? " (recommended)" : ""));
  entry.add("p", "On " + join(labels, "; ")).set("class", "quiet");
  entry.add("p", reason_for(result));
  add_links(entry, result);
  if (is_noteworthy(result)) {
    add_evidence(entry, result);
  }
}

void add_results(HtmlElement page, const Report& report) {
  page.add("h2", "Results");
  add_filters(page, report);
  std::map<std::tuple<bool, std::string, std::string, std::string, std::string>, ResultList> alike;
  for (const Result& result : report.results) {
    alike[{!result.fails_run, result.test, status_text(result), reason_for(result), result.diff}]
        .push_back(&result);
  }
  const HtmlElement list = page.add("div").set("id", "results");
  for (const auto& [key, results] : alike) {
    add_result_entry(list, report, results);
  }
}

void add_setting(HtmlElement page, const Report& report) {
  page.add("h2", "Coverage of the specification");
  add_table(page, figure_table(measure_coverage(report)));
  page.add("h2", "JVMs");
  add_table(page, identity_table(report.jvms));
  page.add("h2", "Machine");
  Table machine(2);
  for (const auto& [name, value] : report.machine) {
    machine.front().push_back(name);
    machine.back().push_back(value);
  }
  add_table(page, machine);
  page.add("h2", "Capabilities");
  add_table(page, capability_table(report.jvms));
}

}  // namespace

std::string format_html(const Report& report) {
  pugi::xml_document document;
  const HtmlElement page(document.append_child("main"));
  add_verdict(page, report);
  add_matrix(page, report);
  add_results(page, report);
  add_setting(page, report);

  const auto [start, end] = cut(html_page, "<main></main>");
  std::ostringstream html;
  html << start;
  document.print(html, "", pugi::format_raw | pugi::format_no_empty_element_tags);
  html << end;
  return html.str();
}

}  // namespace cts
