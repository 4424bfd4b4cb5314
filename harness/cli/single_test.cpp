#include "cli/single_test.hpp"

namespace cts {

Report run_single_test(const Suite& suite, const std::string& name, RunRequest request) {
  if (suite.find(name) == nullptr) {
    throw InputError(fmt::format("no test is named '{}'; 'jvmti-cts list' shows the names", name));
  }
  request.selection.globs = {name};
  request.is_strict = true;
  Report report = run_suite(suite, request);
  if (!report.is_complete) {
    throw InputError("interrupted");
  }
  for (const Result& result : report.results) {
    if (result.outcome == Status::error) {
      throw InputError(fmt::format("{}: {}\n{}", result.jvm, result.message, result.output));
    }
  }
  return report;
}

}  // namespace cts
