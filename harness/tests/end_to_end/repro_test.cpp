#include "tests/end_to_end/program_test.hpp"
#include "trace/trace_diff.hpp"

namespace cts {
namespace {

using Repro = ProgramTest;

TEST_F(Repro, FailsOnTheJvmWithTheBugAndPassesWithout) {
  ASSERT_TRUE(jvmti_cts({"repro", "methods/return_values", "-o", "made",
                         fault_option("MethodExit/long-loses-high-bits")})
                  .is(0, {": fail"}));
  fs::rename(path("made"), path("moved é"));
  EXPECT_TRUE(says(read("moved é/bug-report.md"), {"jvmti.html#MethodExit", "- j ", "+ j "}));
  EXPECT_TRUE(trace("moved é/actual.trace").has("finished"));
  EXPECT_EQ(files_ending_in(path("moved é/native-tests/methods"), ".cpp").size(), 1U);
  fs::create_directory(path("kept"));
  EXPECT_TRUE(execute({"TMPDIR=" + path("kept").string(), "sh", "moved é/run.sh"})
                  .is(1, {"thread main, line", "  expected ", "FAILED"}));
  EXPECT_TRUE(execute({"sh", "moved é/run.sh", jdk(), "--"}).is(0, {"PASSED"}));
}

TEST_F(Repro, LeavesAFolderWithFilesAlone) {
  write("mine/notes", "mine");
  EXPECT_TRUE(jvmti_cts({"repro", "methods/return_values", "-o", "mine"}).is(2, {"mine exists"}));
}

TEST_F(Repro, CheckAgreesWithTheRunnersComparison) {
  const std::string check =
      suite_folder() / "sources/harness/authoring/templates/reproducer/Check.java";
  ASSERT_TRUE(execute({jdk() + "/bin/javac", "-Xlint:all", "-Werror", "-d", ".", check}).is(0));
  write("expected", R"(jvmti-cts trace 1
one
  [..11] old
  [17..] either {
    a
    unordered {
      b
      b
      [8] z
      c
    }
  } or {
  } or {
    a
  }
  [9] either {
    z
  } or {
    y
  }
  c
)");
  const ExpectedTrace expected = read_expected_trace(TraceReader(path("expected")));
  int accepted = 0;
  for (const char* lines : {"c", "a c", "a b c b c", "a b b c", "a c c", "", "old c", "c z"}) {
    write("actual",
          "jvmti-cts trace 1\n@loaded\n@finished\none\n  " + join(split(lines, " "), "\n  "));
    const bool is_allowed = TraceDiff(expected, 17, trace("actual")).empty();
    EXPECT_TRUE(execute({java(), "-cp", ".", "Check", "expected", "actual", "8", "0", "0"})
                    .is(is_allowed ? 0 : 1))
        << lines;
    accepted += is_allowed ? 1 : 0;
  }
  EXPECT_EQ(accepted, 3);
}

}  // namespace
}  // namespace cts
