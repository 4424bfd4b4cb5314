#include "tests/end_to_end/end_to_end.hpp"

namespace cts {
namespace {

class Bisect : public EndToEnd {
 protected:
  /// Each word says how the sample test behaves on one build.
  Exit bisect(const Strings& behaviours) {
    Strings arguments{"bisect", "--suite=suite", "sample/alpha"};
    for (const std::string& how : behaviours) {
      arguments.push_back("./build" + std::to_string(arguments.size() - 2));
      write_script(arguments.back(),
                   "alpha=" + how + " exec " + shell_command({java()}) + " \"$@\"");
    }
    return jvmti_cts(arguments);
  }
};

TEST_F(Bisect, FindsAChangeThatALaterBuildUndoes) {
  EXPECT_TRUE(
      bisect({"", "wrong", "", ""})
          .is(0, {"first build that differs is ./build2", "+ surplus", "next is ./build3"}));
}

TEST_F(Bisect, TellsTwoFailuresApart) {
  EXPECT_TRUE(bisect({"wrong", "wrong", "otherwise"}).is(0, {"differs is ./build3"}));
}

TEST_F(Bisect, FailsWhereNothingChanges) {
  EXPECT_TRUE(bisect({"wrong", "wrong"}).is(1, {"the same result"}));
}

TEST_F(Bisect, RefusesWhatItCannotCompare) {
  EXPECT_TRUE(bisect({""}).is(2, {"at least two"}));
  EXPECT_TRUE(jvmti_cts({"bisect", "sample/*", jdk(), java()}).is(2, {"no test is named"}));
  EXPECT_TRUE(jvmti_cts({"bisect", "--suite=suite", "sample/alpha", jdk(), "/bin/true"})
                  .is(2, {"ran no Java program"}));
}

}  // namespace
}  // namespace cts
