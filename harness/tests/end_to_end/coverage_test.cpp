#include "tests/end_to_end/end_to_end.hpp"

namespace cts {
namespace {

class Measuring : public EndToEnd {
 protected:
  Exit coverage(const Strings& options) {
    Strings arguments{"coverage", "--suite=suite", "sample/frames", "sample/alpha"};
    append(arguments, options);
    return jvmti_cts(arguments);
  }
};

TEST_F(Measuring, CountsOnlyWhatARunMet) {
  const Exit exit = coverage({"--long", "--json=c.json", "--markdown=c.md"});
  EXPECT_TRUE(exit.is(0));
  EXPECT_TRUE(says(
      join(split(exit.output, " "), " "),
      {"\nGetFrameCount 1 sample/frames\n", "\ncan_suspend 1 sample/frames\n", "\nPopFrame 0\n"}));
  EXPECT_TRUE(says(read("c.json"), {"sample/frames"}));
  EXPECT_TRUE(says(read("c.md"), {"| Function-error pairs of JDK 17 | 0 | 493 |",
                                  "| Required pairs of JDK 17 | 0 | 124 |"}));
}

TEST_F(Measuring, ChecksAndUpdatesCoversRecords) {
  const std::string trace = "suite/expected/sample/alpha.trace";
  write(trace, read(trace) + "@covers GetFrameCount\n");
  EXPECT_TRUE(coverage({"--check"}).is(1, {"alpha.trace: -GetFrameCount", " +GetFrameCount"}));
  EXPECT_TRUE(coverage({"--update"}).is(0, {"2 traces updated"}));
  EXPECT_TRUE(coverage({"--check"}).is(0));
  EXPECT_EQ(jvmti_cts({"list", "--suite=suite", "sample", "--covers=GetFrameCount"}).output,
            "sample/frames\n");
}

}  // namespace
}  // namespace cts
