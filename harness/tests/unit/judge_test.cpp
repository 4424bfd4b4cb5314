#include "results/attempts.hpp"
#include "results/java_version.hpp"
#include "tests/unit/examples.hpp"

namespace cts {
namespace {

// The status, and whether it fails the run.
std::string judged(Result result, const RecordedResults& known, const RecordedResults& baseline) {
  Judge(known, baseline).judge(result, jvm_of_version("17.0.3"));
  return std::string(name_of(result.status)) + (result.fails_run ? " fails" : "");
}

RecordedResults recorded(Status status, const std::string& diff = "") {
  return {record_of(result_with(status, diff))};
}

TEST(Judging, ExcusesOnlyTheRecordedStatusAndDiff) {
  const RecordedResults known = recorded(Status::fail, "a");
  EXPECT_EQ(judged(result_with(Status::fail, "a"), known, {}), "known");
  EXPECT_EQ(judged(result_with(Status::fail, "b"), known, {}), "fail fails");
  EXPECT_EQ(judged(result_with(Status::crash, "a"), known, {}), "crash fails");
  EXPECT_EQ(judged(result_with(Status::fail, "a", "area/other"), known, {}), "fail fails");
  EXPECT_EQ(judged(result_with(Status::pass), known, {}), "pass");
}

TEST(Judging, GivesAKnownRaceOneStatusWhateverTheLaunchShows) {
  const RecordedResults race = recorded(Status::flaky, "a");
  EXPECT_EQ(judged(result_with(Status::pass), race, {}), "known");
  EXPECT_EQ(judged(result_with(Status::fail, "a"), race, recorded(Status::pass)), "known");
  EXPECT_EQ(judged(result_with(Status::fail, "b"), race, {}), "fail fails");
  EXPECT_EQ(judged(result_with(Status::pass), {}, race), "pass");
}

TEST(Judging, ChoosesEntriesByVmVersionAndMode) {
  using Key = Strings RecordedResult::*;
  const auto with = [](Key key, const char* value) {
    RecordedResults known = recorded(Status::fail);
    known[0].*key = {value};
    return judged(result_with(Status::fail), known, {});
  };
  EXPECT_EQ(with(&RecordedResult::vms, "*Server VM"), "known");
  EXPECT_EQ(with(&RecordedResult::vms, "*Zero VM"), "fail fails");
  EXPECT_EQ(with(&RecordedResult::versions, "11..17"), "known");
  EXPECT_EQ(with(&RecordedResult::versions, "17.0.4.."), "fail fails");
  EXPECT_EQ(with(&RecordedResult::modes, "compiled"), "fail fails");
}

TEST(Judging, FailsAPassThatBecameAKnownDeviation) {
  EXPECT_EQ(judged(result_with(Status::fail), recorded(Status::fail), recorded(Status::pass)),
            "known fails");
}

TEST(Judging, NeverExcusesAnError) {
  Result result = result_with(Status::error);
  result.is_recommended = true;
  EXPECT_EQ(judged(result, recorded(Status::warning), recorded(Status::flaky)), "error fails");
}

TEST(Retries, EndAtTheFirstPassOrWhenUsedUp) {
  const Report report = report_of(
      {result_with(Status::fail, "a"), result_with(Status::fail, "b"), result_with(Status::pass)});
  for (const std::size_t second : {1, 2}) {
    Attempts attempts({.repeat = 1, .retries = static_cast<int>(second)});
    attempts.add(report.results[0]);
    EXPECT_TRUE(attempts.wants_retry());
    attempts.add(report.results[second]);
    EXPECT_TRUE(attempts.is_done());
    const Result result = attempts.combined(Judge({}, {}), report.jvms[0]);
    EXPECT_EQ(result.status, Status::flaky);
    EXPECT_EQ(result.fails_run, report.results[second].fails_run);
  }
}

TEST(JavaVersions, AreReadFromTheProperty) {
  EXPECT_EQ(to_string(java_version_of("1.8.0_112")), "8.0.112");
  EXPECT_EQ(to_string(java_version_of("21-internal")), "21.0.0");
  EXPECT_EQ(to_string(java_version_of("17.0.4.1")), "17.0.4.1");
}

TEST(JavaVersions, AreInARangeByTheirStart) {
  EXPECT_TRUE(VersionRange::parse("17..25")->contains({25, 0, 2}));
  EXPECT_TRUE(VersionRange::parse("..11.0.1")->contains({8, 0, 472}));
  EXPECT_FALSE(VersionRange::parse("11..11.0.1")->contains({11, 0, 10}));
  EXPECT_FALSE(VersionRange::parse("21.0.0")->contains({21, 0, 1}));
  for (const char* wrong : {"", "..", "17..11", "x", "8.", "8...9", "-8"}) {
    EXPECT_FALSE(VersionRange::parse(wrong)) << wrong;
  }
}

}  // namespace
}  // namespace cts
