// Baselines, problem lists, modes and flakes.
#include "tests/end_to_end/end_to_end.hpp"

namespace cts {
namespace {

class Gate : public EndToEnd {
 protected:
  Exit record(const std::string& glob, const Strings& variables = {}) {
    return run_sample({glob, "--write-baseline", "baseline.toml"}, variables);
  }

  Exit check(const std::string& glob, const Strings& variables = {}) {
    return run_sample({glob, "--baseline", "baseline.toml"}, variables);
  }

  Exit run_flaky(const Strings& options) {
    Strings arguments{"sample/alpha"};
    append(arguments, options);
    return run_sample(arguments, {"alpha=once", "marker=" + path("marker").string()});
  }
};

TEST_F(Gate, LetsThroughOnlyTheRecordedFailure) {
  ASSERT_TRUE(record("sample/alpha", {"alpha=wrong"}).is(1));
  EXPECT_TRUE(check("sample/alpha", {"alpha=wrong"}).is(0, {"known       sample/alpha"}));
  EXPECT_TRUE(
      check("sample/alpha", {"alpha=otherwise"})
          .is(1, {"fail (regressed)", "the baseline has another 'fail' at baseline.toml:3"}));
  EXPECT_TRUE(check("sample/alpha").is(0, {"pass (improved)"}));
}

TEST_F(Gate, FailsOnALostCapabilityAndOnANewWarning) {
  ASSERT_TRUE(record("sample/a*").is(0));
  EXPECT_TRUE(check("sample/a*").is(0));
  EXPECT_TRUE(check("sample/alpha", {"alpha=unsupported"}).is(1, {"unsupported (regressed)"}));
  EXPECT_TRUE(check("sample/advice", {"advice=wrong"}).is(1, {"warning (regressed)"}));
}

TEST_F(Gate, KeepsWhatPeopleAddedToABaseline) {
  write("baseline.toml", R"(# Ours.
version = 1

# Since the port.
[[result]]
test = "sample/alpha"
status = "fail"
bug = "https://bugs.example/7"
reason = "Not done yet."
diff = "thread main\n+ surplus"
)");
  ASSERT_TRUE(record("sample/alpha", {"alpha=otherwise"}).is(1));
  EXPECT_TRUE(says(read("baseline.toml"), {"# Ours.", "# Since the port.", "bugs.example/7",
                                           "Not done yet.", "+ another surplus"}));
}

TEST_F(Gate, ReportsAnEntryForATestThatDoesNotExist) {
  write("baseline.toml", "version = 1\n[[result]]\ntest = 'sample/gone'\nstatus = 'pass'\n");
  EXPECT_TRUE(check("sample/future").is(0, {"baseline.toml:2: no test is named sample/gone"}));
}

TEST_F(Gate, RefusesAMissingOrMalformedBaselineAndLeavesItAlone) {
  EXPECT_TRUE(check("sample/alpha").is(2, {"cannot read baseline.toml"}));
  write("baseline.toml", "version = 1\n\nnot toml\n");
  EXPECT_TRUE(check("sample/alpha").is(2, {"baseline.toml:3: "}));
  EXPECT_TRUE(record("sample/alpha").is(2, {"baseline.toml:3: "}));
  EXPECT_TRUE(says(read("baseline.toml"), {"not toml"}));
}

TEST_F(Gate, NeverStartsATestOfAProblemList) {
  write("problems.txt", "sample/alpha 8000001 generic-all hangs\nsample/beta 1 windows-x64\n");
  EXPECT_TRUE(run_sample({"sample/alpha", "sample/beta", "--problem-list=problems.txt"},
                         {"alpha=interrupt"})
                  .is(0, {"problems.txt:1: sample/alpha did not run", "1 pass"}));
  EXPECT_TRUE(
      run_sample({"sample/alpha", "--problem-list=problems.txt"}).is(2, {"leaves no test"}));
}

TEST_F(Gate, RunsEachJvmInEachMode) {
  ASSERT_TRUE(run_sample({"sample/alpha", "--jvm", jdk(), "--jvm", java(), "--mode",
                          "default,interpreted", "--json=r.json"})
                  .is(0, {"none of 4 results"}));
  EXPECT_TRUE(says(read_report("r.json").jvms.at(1).property("java.vm.info"), {"interpreted"}));
}

TEST_F(Gate, CallsARejectedModeUnsupported) {
  write("modes.toml", "version = 1\n[[mode]]\nname = 'odd'\noptions = ['-Xnonesuch']\n");
  EXPECT_TRUE(run_sample({"sample/alpha", "--mode-file=modes.toml", "--mode=odd,gencon-gc"})
                  .is(0, {"2 results", "the JVM rejects the mode odd (-Xnonesuch)", "gencon-gc",
                          "1 unsupported"}));
  EXPECT_TRUE(run_sample({"--mode=odd"}).is(2, {"no mode or set is named 'odd'"}));
}

TEST_F(Gate, CallsARejectedOptionAnError) {
  EXPECT_TRUE(run_sample({"sample/alpha", "--jvm-option=-Xnonesuch", "--mode=interpreted"})
                  .is(1, {"error       sample/alpha", "Unrecognized option: -Xnonesuch"}));
}

TEST_F(Gate, FailsOnAFlakeUnderRepeat) {
  EXPECT_TRUE(run_flaky({"--repeat=3"}).is(1, {"flaky       sample/alpha", "1 fail", "2 pass"}));
}

TEST_F(Gate, LetsAFlakeThroughUnderRetries) {
  EXPECT_TRUE(run_flaky({"--retries=3"}).is(0, {"flaky       sample/alpha", "1 fail, 1 pass"}));
  EXPECT_TRUE(run_sample({"sample/alpha", "--retries=1"}, {"alpha=wrong"}).is(1, {"1 fail;"}));
}

}  // namespace
}  // namespace cts
