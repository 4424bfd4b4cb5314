// Recording runs, and comparing them with baselines and with each other.
#include "results/baseline.hpp"

#include "results/comparison.hpp"
#include "tests/unit/examples.hpp"
#include "tests/unit/properties.hpp"

namespace cts {
namespace {

const std::vector<JvmInfo> three_jvms{
    jvm_of_version("17.0.3"), jvm_of_version("17.0.3", "compiled"), jvm_of_version("21.0.1")};

std::vector<Result> any_results() {
  std::vector<Result> results;
  for (const char* test : {"area/a", "area/b"}) {
    for (const JvmInfo& jvm : three_jvms) {
      const Status outcome =
          *status_named(any_of({"pass", "pass", "unsupported", "fail", "crash"}));
      const std::string diff =
          is_deviation(outcome) ? any_of({"", "s\n- x\n", "s\n+ '''\\\n"}) : "";
      results.push_back(result_with(outcome, diff, test, jvm));
    }
  }
  return results;
}

class Baselines : public ScratchTest {
 protected:
  RecordedResults rewritten(const RecordedResults& old, const Report& report) {
    const auto exists = [](const std::string& test) { return test != "area/gone"; };
    return read_baseline(
        write("b", format_recorded_results(updated_baseline(old, report, exists))));
  }
};

RC_GTEST_FIXTURE_PROP(Baselines, AcceptTheirOwnRunAndAreThenStable, ()) {
  const RecordedResults old = rewritten({}, report_of(any_results(), {}, three_jvms));
  const std::vector<Result> results = any_results();
  const RecordedResults baseline = rewritten(old, report_of(results, old, three_jvms));
  const Report again = report_of(results, baseline, three_jvms);
  RC_ASSERT(again.passes());
  RC_ASSERT(format_recorded_results(rewritten(baseline, again)) ==
            format_recorded_results(baseline));
}

RC_GTEST_FIXTURE_PROP(Baselines, AgreeWithCompareOnWhatGotWorse, ()) {
  const Report before = report_of(any_results(), {}, three_jvms);
  std::vector<Result> results = before.results;
  const std::size_t changed = any_below(results.size());
  results[changed] = any_results()[changed];
  const Report after = report_of(results, rewritten({}, before), three_jvms);
  RC_ASSERT(std::ranges::any_of(compare_reports(before, after), &JvmComparison::has_regressed) ==
            !after.passes());
}

RC_GTEST_FIXTURE_PROP(Baselines, KeepAnyReason, ()) {
  RecordedResult entry = record_of(result_with(Status::fail));
  entry.citation.reason = printable(any_awkward_text());
  const RecordedResults entries = read_baseline(write("b", format_recorded_results({entry})));
  RC_ASSERT(entries.at(0).citation.reason == entry.citation.reason);
}

TEST_F(Baselines, KeepTestsThatDidNotRunAndDropThoseThatAreGone) {
  const RecordedResults old{record_of(result_with(Status::pass, "", "area/gone")),
                            record_of(result_with(Status::pass, "", "area/other"))};
  EXPECT_EQ(rewritten(old, report_of({result_with(Status::pass)})).at(0).tests,
            (Strings{"area/other", "area/test"}));
}

TEST_F(Baselines, OfOneJvmHoldForTheNextVersion) {
  const RecordedResults baseline = rewritten({}, report_of({result_with(Status::fail, "s\n")}));
  EXPECT_TRUE(baseline.at(0).holds_for(jvm_of_version("17.0.4")));
}

}  // namespace
}  // namespace cts
