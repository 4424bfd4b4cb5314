// JVMs and machines that misbehave. EndToEnd itself checks that nothing is left behind.
#include "tests/end_to_end/end_to_end.hpp"

namespace cts {
namespace {

class Trouble : public EndToEnd {
 protected:
  /// Runs alpha, which misbehaves, and beta, which must be spared.
  Exit run_pair(const std::string& how, const Strings& options = {}) {
    Strings arguments{"sample/alpha", "sample/beta", "-j1"};
    append(arguments, options);
    const Exit exit = run_sample(arguments, {"alpha=" + how});
    EXPECT_TRUE(says(exit.output, {"pass        sample/beta"}));
    return exit;
  }
};

TEST_F(Trouble, EndsAJvmThatHangsAndIgnoresSigterm) {
  EXPECT_TRUE(
      run_pair("hang", {"--timeout-factor", "0.25"})
          .is(1, {"timeout     sample/alpha: the JVM did not end within 7.5 s", "- answer 42"}));
}

TEST_F(Trouble, EndsALauncherThatHangs) {
  const std::string launcher = write_script("java", "sleep 1000 & wait");
  EXPECT_TRUE(run_sample({"sample/alpha", "--jvm", launcher, "--timeout-factor", "0.001"})
                  .is(1, {"error       sample/alpha: the launcher did not end within"}));
}

TEST_F(Trouble, EndsChildrenInsideAndOutsideTheProcessGroup) {
  EXPECT_TRUE(run_pair("children").is(0, {"2 pass"}));
}

TEST_F(Trouble, StopsAFloodOfOutput) {
  EXPECT_TRUE(run_pair("flood-output")
                  .is(1, {"fail        sample/alpha: the JVM wrote more than 64 MiB of output"}));
}

TEST_F(Trouble, StopsAFloodOfTrace) {
  EXPECT_TRUE(run_pair("flood-trace")
                  .is(1, {"fail        sample/alpha: the JVM wrote more than 16 MiB of trace"}));
}

TEST_F(Trouble, ReportsADeathAtAnyPoint) {
  for (const char* how : {"kill-on-load", "kill", "kill-on-exit"}) {
    EXPECT_TRUE(run_pair(how).is(1, {"crash       sample/alpha: the JVM was killed by signal 9"}));
  }
  EXPECT_TRUE(run_pair("exit").is(1, {"fail        sample/alpha: the JVM exited before the"}));
}

TEST_F(Trouble, NamesALauncherOfAnotherArchitecture) {
  constexpr std::size_t machine_offset = 18;
  std::string launcher = read_file(java());
  launcher.replace(machine_offset, 2, "\xff\xff");
  fs::permissions(write("java", launcher), fs::perms::owner_all);
  EXPECT_TRUE(run_sample({"sample/alpha", "--jvm", "./java"})
                  .is(1, {"error       sample/alpha", "could not be started (Exec format error)"}));
}

TEST_F(Trouble, NamesAnEmulatedJvmOfAnotherArchitecture) {
  const std::string launcher =
      write_script("java", "case \"$*\" in *-agentpath*) exit 1; esac; exec " +
                               shell_command({java()}) + " -Dos.arch=sparcv9 \"$@\"");
  EXPECT_TRUE(run_sample({"sample/alpha", "--jvm", launcher})
                  .is(1, {"error       sample/alpha: the JVM is for sparcv9"}));
}

TEST_F(Trouble, NamesANullSlotInTheFunctionTable) {
  EXPECT_TRUE(run_sample({"sample/frames", "sample/beta", fault_option("null-slot/GetFrameCount")})
                  .is(1, {"fail        sample/frames", "+ ! ", "pass        sample/beta"}));
  EXPECT_TRUE(jvmti_cts({"info", fault_option("null-slot/*")}).is(0, {"java.vm.name"}));
}

TEST_F(Trouble, NamesAFullDisk) {
  // A limit on the size of files stands in for it. The pipe spares the runner's own output.
  const std::string script = "(trap '' XFSZ; ulimit -f 0; \"$@\"; echo \"status $?\") 2>&1 | cat";
  EXPECT_TRUE(execute({"sh", "-c", script, "sh", program(), "run", "--suite=suite", "sample/alpha"})
                  .is(0, {"the disk is full at", "status 2"}));
}

TEST_F(Trouble, WritesTheOtherReportsIfOneFindsNoSpace) {
  EXPECT_TRUE(run_sample({"sample/alpha", "--json", "/dev/full", "--junit", "r.xml"})
                  .is(2, {"cannot write /dev/full: No space left on device"}));
  EXPECT_TRUE(says(read("r.xml"), {"sample/alpha"}));
}

TEST_F(Trouble, NamesAMissingScratchFolder) {
  EXPECT_TRUE(run_sample({"sample/alpha"}, {"TMPDIR=/nowhere"})
                  .is(2, {"cannot make a scratch folder in /nowhere"}));
}

TEST_F(Trouble, FindsAnUnwritableReportPathBeforeTheRun) {
  const std::string launcher = write_script("java", "touch " + shell_command({path("started")}));
  for (const char* option : {"--json", "--junit", "--html", "--markdown", "--write-baseline"}) {
    EXPECT_TRUE(run_sample({"--jvm", launcher, option, "no/file"})
                    .is(2, {"cannot write no/file: No such file or directory"}));
  }
  EXPECT_TRUE(run_sample({"--jvm", launcher, "--json", "suite"}).is(2, {"Is a directory"}));
  EXPECT_TRUE(run_sample({"--jvm", launcher, "--json=r", "--html=./r"}).is(2, {"two reports"}));
  EXPECT_FALSE(fs::exists(path("started")));
}

TEST_F(Trouble, WritesIncompleteReportsAfterCtrlC) {
  write("old.toml", "version = 1\n");
  const Exit exit =
      run_sample({"sample/alpha", "sample/beta", "sample/gamma", "-j1", "--json=r.json",
                  "--junit=r.xml", "--html=r.html", "--markdown=r.md", "--write-baseline=old.toml"},
                 {"beta=interrupt"});
  EXPECT_TRUE(exit.is(2, {"INCOMPLETE", "old.toml was not written"}));
  EXPECT_EQ(read("old.toml"), "version = 1\n");
  const Report report = read_report("r.json");
  EXPECT_FALSE(report.is_complete);
  ASSERT_EQ(report.results.size(), 1U);
  EXPECT_EQ(report.results[0].status, Status::pass);
  for (const char* file : {"r.xml", "r.html", "r.md"}) {
    EXPECT_TRUE(says(read(file), {"the run stopped early"}));
  }
  EXPECT_TRUE(run_sample({"sample/beta"}, {"beta=interrupt"}).is(2, {"INCOMPLETE"}));
}

TEST_F(Trouble, LetsTwoRunsShareAFolderAndAReportPath) {
  const std::string script =
      "\"$@\" & alpha=wrong \"$@\"; second=$?; wait $!; echo ended $? $second";
  EXPECT_TRUE(execute({"sh", "-c", script, "sh", program(), "run", "--suite=suite", "sample/alpha",
                       "sample/beta", "--json=r.json"})
                  .is(0, {"ended 0 1"}));
  EXPECT_EQ(read_report("r.json").results.size(), 2U);
}

TEST_F(Trouble, ShowsInheritedOptionsInEachReport) {
  EXPECT_TRUE(run_sample({"sample/alpha", "--json=r.json", "--junit=r.xml", "--html=r.html",
                          "--markdown=r.md"},
                         {"JAVA_TOOL_OPTIONS=-Dinherited", "_JAVA_OPTIONS=-Dalso"})
                  .is(0, {"the JVMs inherited JAVA_TOOL_OPTIONS=-Dinherited"}));
  for (const char* file : {"r.json", "r.xml", "r.html", "r.md"}) {
    EXPECT_TRUE(says(read(file), {"JAVA_TOOL_OPTIONS", "-Dinherited", "-Dalso"}));
  }
}

}  // namespace
}  // namespace cts
