#include "tests/end_to_end/end_to_end.hpp"

namespace cts {
namespace {

using Running = EndToEnd;

TEST_F(Running, PassesARightTrace) {
  EXPECT_TRUE(run_sample({"sample/alpha"}).is(0, {"pass        sample/alpha", "PASSED"}));
}

TEST_F(Running, ShowsTheRuleTheLinkAndTheDiffOfAWrongTrace) {
  EXPECT_TRUE(run_sample({"sample/alpha"}, {"alpha=wrong"})
                  .is(1, {"fail        sample/alpha", "The answer of alpha is 42",
                          "jvmti.html#GetFrameCount", "      begun\n    + surplus\n", "FAILED"}));
}

TEST_F(Running, PrintsACommandThatRunsTheTestByHand) {
  ASSERT_TRUE(run_sample({"sample/alpha", "--json", "r.json"}, {"alpha=wrong"}).is(1));
  const std::string command = read_report("r.json").results.at(0).command;
  EXPECT_TRUE(execute({"sh", "-c", command}).is(0, {"answer 42", "@finished"}));
}

TEST_F(Running, KeepsTheTraceAndTheErrorLogOfACrash) {
  EXPECT_TRUE(run_sample({"sample/alpha", "--json", "r.json", "--keep", "kept"}, {"alpha=crash"})
                  .is(1, {"crash       sample/alpha: the JVM was killed by signal 6"}));
  const Result result = read_report("r.json").results.at(0);
  EXPECT_TRUE(says(result.trace, {"begun"}));
  EXPECT_TRUE(says(result.error_log, {"SIGSEGV"}));
  EXPECT_TRUE(says(read("kept/sample/alpha/trace"), {"begun"}));
}

TEST_F(Running, NeverPassesALauncherThatRunsNothing) {
  EXPECT_TRUE(run_sample({"sample/alpha", "--jvm", write_script("java", "exit 0")})
                  .is(1, {"error       sample/alpha", "exited with status 0 and ran no Java"}));
}

TEST_F(Running, NeverPassesALauncherThatRunsOnlyTheProbe) {
  const std::string launcher = write_script(
      "java", "case \"$*\" in *Probe*) exec " + shell_command({java()}) + " \"$@\"; esac");
  EXPECT_TRUE(run_sample({"sample/alpha", "--jvm", launcher})
                  .is(1, {"error       sample/alpha", "never loaded the agent"}));
}

TEST_F(Running, RefusesAMissingJvm) {
  EXPECT_TRUE(run_sample({"--jvm", "nowhere"}).is(2, {"no JVM at 'nowhere': it does not exist"}));
  EXPECT_TRUE(run_sample({"--jvm", "tmp"}).is(2, {"the folder has no executable bin/java"}));
  EXPECT_TRUE(run_sample({}, {"JAVA_HOME=", "PATH=/nowhere"}).is(2, {"no JVM to test"}));
}

TEST_F(Running, TakesTheJvmOnThePathWithoutJavaHome) {
  EXPECT_TRUE(run_sample({"sample/alpha"}, {"JAVA_HOME=", "PATH=" + jdk() + "/bin"}).is(0));
}

TEST_F(Running, RefusesASelectionThatMatchesNothing) {
  EXPECT_TRUE(run_sample({"sample/alpha", "sample/x*"}).is(2, {"no test matches 'sample/x*'"}));
  EXPECT_TRUE(run_sample({"sample", "--covers", "Nonesuch"}).is(2, {"no function or event"}));
  EXPECT_TRUE(run_sample({"sample", "--covers", "PopFrame"}).is(2, {"no selected test covers"}));
}

TEST_F(Running, NamesWhatAnUnsupportedTestNeeds) {
  EXPECT_TRUE(run_sample({"sample/f*", fault_option("without/can_suspend")})
                  .is(0, {"unsupported sample/frames", "can_suspend", "unsupported sample/future",
                          "JDK 999", "no verdict: no test passed"}));
}

TEST_F(Running, OnlyWarnsOfARecommendedTest) {
  for (const char* how : {"advice=wrong", "advice=kill"}) {
    EXPECT_TRUE(run_sample({"sample/advice"}, {how}).is(0, {"warning     sample/advice"}));
  }
}

TEST_F(Running, AcceptsOnlyTheExactKnownDeviation) {
  write("suite/expected/sample/alpha.known.toml", R"(version = 1
[[result]]
test = "sample/alpha"
status = "fail"
clause = "Nothing is surplus."
bug = "JDK-1"
diff = "thread main\n+ surplus"
)");
  EXPECT_TRUE(
      run_sample({"sample/alpha"}, {"alpha=wrong"})
          .is(0, {"known       sample/alpha: Nothing is surplus. (JDK-1)", "does not conform"}));
  EXPECT_TRUE(run_sample({"sample/alpha"}, {"alpha=otherwise"}).is(1, {"not the known deviation"}));
  EXPECT_TRUE(run_sample({"sample/alpha", "--strict"}, {"alpha=wrong"}).is(1, {"1 fail"}));
  EXPECT_TRUE(
      jvmti_cts({"deviations", "--suite", "suite"})
          .is(0, {"## Every VM", "| Nothing is surplus. | sample/alpha | fail | [JDK-1]("}));
}

TEST_F(Running, StopsAtTheFirstFailureWhenAsked) {
  EXPECT_TRUE(run_sample({"sample/alpha", "sample/beta", "-j1", "--fail-fast"}, {"alpha=wrong"})
                  .is(1, {"stopped early; 1 of 1 result fails"}));
}

TEST_F(Running, PutsTheLauncherPrefixBeforeEachJvm) {
  EXPECT_TRUE(run_sample({"sample/alpha", "--launcher", "env 'alpha=wrong'"}).is(1, {"+ surplus"}));
  EXPECT_TRUE(
      run_sample({"sample/alpha", "--launcher", "nonesuch"}).is(2, {"no program is named"}));
}

TEST_F(Running, DraftsAMissingTraceForReview) {
  const std::string trace = "suite/expected/sample/alpha.trace";
  fs::remove(path(trace));
  EXPECT_TRUE(run_sample({"sample/alpha"}).is(1, {"error ", "alpha.trace is missing"}));
  const Strings expect{"expect", "--suite", "suite", "sample/alpha"};
  EXPECT_TRUE(jvmti_cts(expect, {"CI=true"}).is(2, {"need a person"}));
  ASSERT_TRUE(jvmti_cts(expect).is(0, {"alpha.trace.new"}));
  fs::rename(path(trace + ".new"), path(trace));
  EXPECT_TRUE(run_sample({"sample/alpha"}).is(0));
}

}  // namespace
}  // namespace cts
