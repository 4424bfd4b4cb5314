#include "tests/end_to_end/program_test.hpp"

namespace cts {
namespace {

class Record : public ProgramTest {
 protected:
  static std::string echo(const std::string& how_to_end) {
    return shell_command({program(), "record", "--events=methods", "--method=pass", "-o", "é 1,2",
                          "--", java(), "-cp", CTS_PROGRAM_CLASSES, "Echo", how_to_end});
  }
  const Strings passing_a{"entry Echo.pass(I)I", "exit Echo.pass(I)I = 97"};
};

TEST_F(Record, PassesInputOutputAndStatusThrough) {
  const Exit exit = execute({"sh", "-c", "printf a | " + echo("3")});
  EXPECT_TRUE(exit.is(3));
  EXPECT_EQ(exit.output, "a");
  EXPECT_EQ(trace("é 1,2").sections.at("thread main"), passing_a);
  EXPECT_TRUE(trace("é 1,2").has("finished"));
}

TEST_F(Record, KillLosesNoHandledEvent) {
  write("input", "a");
  EXPECT_TRUE(execute({"sh", "-c",
                       "mkfifo output; " + echo("wait") +
                           " <input >output & head -c 1 output; kill -KILL $!; wait $!"})
                  .is(137));
  EXPECT_EQ(trace("é 1,2").sections.at("thread main"), passing_a);
  EXPECT_FALSE(trace("é 1,2").has("finished"));
}

TEST_F(Record, FiltersByEventClassAndThread) {
  ASSERT_TRUE(observe({"record", "-o", "t", "--events", "threads,ExceptionCatch", "--include",
                       "Bank$*", "--thread", "*th"},
                      {"Bank"})
                  .is(0));
  const auto sections = trace("t").sections;
  EXPECT_EQ(sections.size(), 2U);
  const Strings& north = sections.at("thread north");
  ASSERT_EQ(north.size(), 12U);
  EXPECT_EQ(north.front(), "start thread north");
  EXPECT_TRUE(says(north[1], {"catch", "Bank$Overdrawn", "Bank$Teller.run()V @"}));
  EXPECT_EQ(north.back(), "end thread north");
}

TEST_F(Record, AgentWorksAlone) {
  const std::string agent = suite_folder() / "tools/record.so";
  EXPECT_TRUE(execute({java(), "-agentpath:" + agent + "=events=FieldModification", "-cp",
                       CTS_PROGRAM_CLASSES, "Counter"})
                  .is(0, {"jvmti-cts trace 1", "modify Counter.total of a Counter = I 7"}));
}

TEST_F(Record, WrongUsageLeavesAnOldTraceAlone) {
  write("t", "old");
  EXPECT_TRUE(observe({"record", "-o", "t", "--events=feilds"}, {"Counter"}).is(2, {"'feilds'"}));
  EXPECT_TRUE(
      jvmti_cts({"record", "-o", "t", "--", "no-java", "X"}).is(2, {"no JVM at 'no-java'"}));
  EXPECT_TRUE(observe({"record", "-o", "t"}, {"Counter"},
                      {fault_agent("without/can_generate_exception_events")})
                  .is(1, {"lacks", "can_generate_exception_events"}));
  EXPECT_EQ(read("t"), "old");
  EXPECT_TRUE(observe({"record", "-o", "no/t"}, {"Counter"}).is(2, {"cannot write no/t"}));
}

}  // namespace
}  // namespace cts
