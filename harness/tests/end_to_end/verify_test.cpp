#include "tests/end_to_end/program_test.hpp"

namespace cts {
namespace {

using Verify = ProgramTest;

TEST_F(Verify, AcceptsAProgramWithThreads) {
  EXPECT_TRUE(observe({"verify"}, {"Bank"}).is(0, {"40\n", "PASSED", "breaks 0 rules"}));
}

TEST_F(Verify, AcceptsEachLawfulJvmThatCanBeVerified) {
  for (const char* jvm : {"lawful/reordered", "lawful/noisy", "lawful/lax"}) {
    EXPECT_TRUE(observe({"verify"}, {"Bank"}, {fault_agent(jvm)}).is(0)) << jvm;
  }
}

TEST_F(Verify, RejectsAFaultInEachFamily) {
  for (const auto& [fault, rule] :
       std::map<std::string, std::string>{{"ThreadStart/dropped", "thread-order"},
                                          {"ThreadEnd/sent-twice", "thread-order"},
                                          {"SingleStep/lost-at-opcode-lreturn", "step-order"},
                                          {"FieldAccess/sent-twice", "field-event-count"},
                                          {"FieldModification/dropped", "field-event-count"},
                                          {"MethodEntry/dropped", "nesting"},
                                          {"MethodExit/sent-twice", "nesting"},
                                          {"ClassPrepare/dropped", "class-order"}}) {
    EXPECT_TRUE(observe({"verify"}, {"Bank"}, {fault_agent(fault)})
                    .is(1, {"broken " + rule, "jvmti.html#", "FAILED"}))
        << fault;
  }
}

TEST_F(Verify, NamesAKnownDeviationAndFailsOnItOnlyIfStrict) {
  const Strings loses_fused_step{fault_agent("SingleStep/lost-at-opcode-getfield")};
  EXPECT_TRUE(observe({"verify", "--method=read"}, {"Counter"}, loses_fused_step)
                  .is(0, {"known  fused-step", "steps/field_after_this"}));
  EXPECT_TRUE(observe({"verify", "--method=read", "--strict"}, {"Counter"}, loses_fused_step)
                  .is(1, {"broken fused-step", "| SingleStep Counter.read()I @0"}));
}

TEST_F(Verify, NothingCheckedIsNoSuccess) {
  EXPECT_TRUE(
      observe({"verify", "--include=Other"}, {"Counter"}).is(2, {"no code of the included"}));
  EXPECT_TRUE(jvmti_cts({"verify", "--", "true"}).is(2, {"never loaded the agent"}));
  EXPECT_TRUE(observe({"verify"}, {"Counter"}, {fault_agent("lawful/bare")}).is(2, {"lacks"}));
}

TEST_F(Verify, PassesARequestToEndOnToTheProgram) {
  write("input", "a");
  const std::string verify = shell_command(
      {program(), "verify", "--", java(), "-cp", CTS_PROGRAM_CLASSES, "Echo", "wait"});
  EXPECT_TRUE(execute({"sh", "-c",
                       "mkfifo output; " + verify +
                           " <input >output & { head -c 1; kill $!; cat; } <output; wait $!"})
                  .is(0, {"the program exited with status 143"}));
}

}  // namespace
}  // namespace cts
