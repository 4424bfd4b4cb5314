#include "tests/end_to_end/program_test.hpp"

namespace cts {
namespace {

using New = ProgramTest;

TEST_F(New, MakesASuiteOutsideTheTreeWhoseTestsPassAndCatchFaults) {
  ASSERT_TRUE(jvmti_cts({"new", "acme/first_try", "--suite=my suite"}).is(0, {"FirstTry.java"}));
  ASSERT_TRUE(jvmti_cts({"new", "acme/echo", "--suite=my suite", source("Echo"), "3"}).is(0));
  ASSERT_TRUE(execute({"cmake", "-GNinja", "-S", "my suite", "-B", "my suite/build"}).is(0));
  ASSERT_TRUE(execute({"cmake", "--build", "my suite/build"}).is(0));
  EXPECT_TRUE(jvmti_cts({"run", "--suite=my suite", "acme"}).is(0, {"2 pass"}));
  EXPECT_TRUE(jvmti_cts({"run", "--suite=my suite", "acme", fault_option("MethodEntry/dropped")})
                  .is(1, {"1 pass", "- entry Echo.main"}));
}

TEST_F(New, OverwritesNothing) {
  write("own/expected/acme/taken.trace", "mine");
  EXPECT_TRUE(jvmti_cts({"new", "acme/taken", "--suite=own"}).is(2, {"taken.trace exists"}));
  EXPECT_EQ(read("own/expected/acme/taken.trace"), "mine");
  EXPECT_FALSE(fs::exists(path("own/native-tests")));
}

TEST_F(New, RefusesANameThatCannotWork) {
  for (const char* name :
       {"plain", "a/B", "two_words/b", "a/b/c", "../a", "native/b", "methods/return_values"}) {
    EXPECT_TRUE(jvmti_cts({"new", name, "--suite=own"}).is(2)) << name;
  }
  EXPECT_FALSE(fs::exists(path("own")));
}

}  // namespace
}  // namespace cts
