#include "results/report.hpp"

#include <algorithm>

#include "support/input_error.hpp"

namespace cts {

std::string JvmInfo::property(const std::string& name) const {
  const auto found = properties.find(name);
  return found == properties.end() ? "" : found->second;
}

std::string JvmInfo::title() const {
  const std::string name = property("java.vm.name");
  const std::string identity = name.empty() ? jvm : name + " " + property("java.version");
  return mode == default_mode ? identity : identity + ", " + mode;
}

const JvmInfo& Report::jvm_of(const Result& result) const {
  for (const JvmInfo& jvm : jvms) {
    if (jvm.jvm == result.jvm && jvm.mode == result.mode) {
      return jvm;
    }
  }
  throw InputError(fmt::format("the result of {} is for a JVM that is not listed", result.test));
}

std::string Report::label_of(const JvmInfo& jvm) const {
  const std::string title = jvm.title();
  const bool is_unique = std::ranges::count(jvms, title, &JvmInfo::title) <= 1;
  return is_unique ? title : fmt::format("{} ({})", title, jvm.jvm);
}

std::vector<const Result*> Report::results_on(const JvmInfo& jvm) const {
  std::vector<const Result*> chosen;
  for (const Result& result : results) {
    if (result.jvm == jvm.jvm && result.mode == jvm.mode) {
      chosen.push_back(&result);
    }
  }
  return chosen;
}

bool Report::passes() const {
  return is_complete && !results.empty() && std::ranges::none_of(results, &Result::fails_run);
}

void Report::sort_results() {
  std::ranges::sort(results, [this](const Result& left, const Result& right) {
    return left.test != right.test ? left.test < right.test : &jvm_of(left) < &jvm_of(right);
  });
}

std::string specification_link(std::string_view anchor) {
  return fmt::format("https://docs.oracle.com/en/java/javase/25/docs/specs/jvmti.html#{}", anchor);
}

std::string bug_link(const std::string& bug) {
  if (bug.starts_with("JDK-") && parse_number(cut(bug, "-").second)) {
    return "https://bugs.openjdk.org/browse/" + bug;
  }
  return bug.starts_with("https://") || bug.starts_with("http://") ? bug : "";
}

}  // namespace cts
