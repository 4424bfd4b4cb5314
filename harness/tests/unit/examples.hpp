// Small reports and entries for the tests to start from.
#pragma once

#include <string>

#include "results/judge.hpp"
#include "support/input_error.hpp"
#include "tests/support/scratch_test.hpp"

namespace cts {

inline JvmInfo jvm_of_version(const std::string& version, const std::string& mode = "default") {
  JvmInfo jvm;
  jvm.jvm = "/jdk-" + version;
  jvm.mode = mode;
  jvm.properties = {{"java.vm.name", "Some Server VM"}, {"java.version", version}};
  return jvm;
}

/// Not yet judged.
inline Result result_with(Status outcome, const std::string& diff = "",
                          const std::string& test = "area/test",
                          const JvmInfo& jvm = jvm_of_version("17.0.3")) {
  Result result;
  result.test = test;
  result.jvm = jvm.jvm;
  result.mode = jvm.mode;
  result.outcome = outcome;
  result.diff = diff;
  return result;
}

inline Report report_of(std::vector<Result> results, const RecordedResults& baseline = {},
                        std::vector<JvmInfo> jvms = {jvm_of_version("17.0.3")}) {
  Report report;
  report.jvms = std::move(jvms);
  report.results = std::move(results);
  for (Result& result : report.results) {
    Judge({}, baseline).judge(result, report.jvm_of(result));
  }
  return report;
}

/// The message of the InputError that an action throws.
template <typename Action>
std::string refusal_of(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "nothing was refused";
}

}  // namespace cts
