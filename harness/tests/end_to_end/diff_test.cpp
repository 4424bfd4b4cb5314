#include "tests/end_to_end/program_test.hpp"

namespace cts {
namespace {

using Diff = ProgramTest;

TEST_F(Diff, ShowsWhereTwoJvmsPartWithTheSourceLine) {
  const std::string file =
      write("my é/Counter.java", "\xef\xbb\xbf" + read_file(source("Counter")));
  EXPECT_TRUE(jvmti_cts({"diff", "--jvm", jdk(), "--jvm", faulty_jvm("FieldAccess/dropped"), file})
                  .is(1, {"thread main, after 7 equal events", "- access Counter.total",
                          "Counter.java:4: int read() { return total; }"}));
}

TEST_F(Diff, AcceptsTwoModesThatAgree) {
  EXPECT_TRUE(jvmti_cts({"diff", "--mode=default", "--mode=interpreted", "--keep=kept", "--", "-cp",
                         CTS_PROGRAM_CLASSES, "Counter"})
                  .is(0, {"The events are the same."}));
  EXPECT_TRUE(jvmti_cts({"diff", "kept/1.trace", "kept/2.trace"}).is(0, {"19 events"}));
}

TEST_F(Diff, IgnoresHowThreadsInterleave) {
  write("1", "jvmti-cts trace 1\nthread a\n  x\nthread b\n  y\nthread a\n  z\n");
  write("2", "\xef\xbb\xbfjvmti-cts trace 1\r\nthread b \r\n  y\r\n\r\nthread a\r\n  x\r\n  z");
  write("3", "jvmti-cts trace 1\nthread a\n  x\nthread c\n  y\n");
  EXPECT_TRUE(jvmti_cts({"diff", "1", "2"}).is(0));
  EXPECT_TRUE(jvmti_cts({"diff", "1", "3"})
                  .is(1, {"thread a, after 1 equal event\n  x\n- z\n+ (no further event)\n",
                          "differ in 3 threads"}));
}

TEST_F(Diff, NamesWhatIsWrongWithItsInput) {
  write("empty", "jvmti-cts trace 1\n");
  write("bad", "jvmti-cts trace 1\n  x\n");
  write("Bad.java", "class Bad { int }");
  const Strings modes{"diff", "--mode=default,interpreted"};
  EXPECT_TRUE(jvmti_cts({"diff", "empty", "empty"}).is(2, {"neither trace has an event"}));
  EXPECT_TRUE(jvmti_cts({"diff", "empty", "bad"}).is(2, {"bad:2:"}));
  EXPECT_TRUE(jvmti_cts({"diff", "missing", "empty"}).is(2, {"cannot read missing"}));
  EXPECT_TRUE(jvmti_cts({"diff", "--jvm", jdk(), "Bad.java"}).is(2, {"two JVMs"}));
  EXPECT_TRUE(
      jvmti_cts({modes[0], modes[1], "Bad.java"}).is(2, {"does not compile", "Bad.java:1"}));
  EXPECT_TRUE(jvmti_cts({modes[0], modes[1], "Missing"}).is(2, {"no event on", "Missing"}));
}

}  // namespace
}  // namespace cts
