#include "report/junit.hpp"

#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

#include "report/details.hpp"
#include "report/summary.hpp"

namespace cts {
namespace {

void set_attribute(pugi::xml_node node, const char* name, const std::string& value) {
  node.append_attribute(name) = printable(value).c_str();
}

// Jenkins reads the attribute and GitLab the text.
void add_reason(pugi::xml_node test_case, const char* element, const std::string& message,
                const std::string& details) {
  pugi::xml_node reason = test_case.append_child(element);
  set_attribute(reason, "message", message);
  reason.text() = printable(message + '\n' + details).c_str();
}

void add_test_case(pugi::xml_node suite, const Result& result, const std::string& jvm) {
  pugi::xml_node test_case = suite.append_child("testcase");
  set_attribute(test_case, "classname", "jvmti-cts." + result.area());
  set_attribute(test_case, "name", fmt::format("{} [{}]", result.test, jvm));
  set_attribute(test_case, "time", fmt::format("{:.3f}", result.seconds));
  const std::string message = fmt::format("{}: {}", status_text(result), reason_for(result));
  if (result.fails_run) {
    add_reason(test_case, result.status == Status::error ? "error" : "failure", message,
               format_details(result, Length::full));
  } else if (result.status != Status::pass) {
    add_reason(test_case, "skipped", message,
               is_deviation(result.status) ? format_details(result, Length::brief) : "");
  }
}

void add_properties(pugi::xml_node suite, const std::map<std::string, std::string>& properties) {
  pugi::xml_node list = suite.append_child("properties");
  for (const auto& [name, value] : properties) {
    const pugi::xml_node property = list.append_child("property");
    set_attribute(property, "name", name);
    set_attribute(property, "value", value);
  }
}

void add_counts(pugi::xml_node node) {
  for (const auto& [name, path] : {std::pair{"tests", ".//testcase"},
                                   {"failures", ".//failure"},
                                   {"errors", ".//error"},
                                   {"skipped", ".//skipped"}}) {
    set_attribute(node, name, std::to_string(node.select_nodes(path).size()));
  }
}

}  // namespace

std::string format_junit(const Report& report) {
  pugi::xml_document document;
  pugi::xml_node suites = document.append_child("testsuites");
  set_attribute(suites, "name", "jvmti-cts");
  set_attribute(suites, "time", fmt::format("{:.3f}", report.seconds));
  for (const JvmInfo& jvm : report.jvms) {
    const std::string label = report.label_of(jvm);
    pugi::xml_node suite = suites.append_child("testsuite");
    set_attribute(suite, "name", label);
    set_attribute(suite, "timestamp", report.started);
    auto properties = jvm.properties;
    properties.insert(report.environment.begin(), report.environment.end());
    properties.insert(
        {{"jvmti-cts.version", report.suite_version}, {"options", shell_command(jvm.options)}});
    add_properties(suite, properties);
    for (const Result* result : report.results_on(jvm)) {
      add_test_case(suite, *result, label);
    }
    if (!report.is_complete) {
      pugi::xml_node marker = suite.append_child("testcase");
      set_attribute(marker, "classname", "jvmti-cts.run");
      set_attribute(marker, "name", fmt::format("complete [{}]", label));
      add_reason(marker, "error", "incomplete: the run stopped early", "");
    }
    add_counts(suite);
  }
  add_counts(suites);
  std::ostringstream xml;
  document.save(xml, "  ");
  return xml.str();
}

}  // namespace cts
