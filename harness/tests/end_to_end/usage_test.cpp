#include "tests/end_to_end/end_to_end.hpp"

namespace cts {
namespace {

class Usage : public EndToEnd {
 protected:
  /// What bash offers for the last word.
  Strings complete(const Strings& words) {
    const std::string script = R"(
      source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
      _jvmti_cts "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}")";
    Strings command{"bash", "-c", script, source_folder() / "harness/cli/completion.bash",
                    program()};
    append(command, words);
    return split(execute(command).output, " \n");
  }
};

TEST_F(Usage, PrintsTheVersion) { EXPECT_TRUE(jvmti_cts({"--version"}).is(0, {"jvmti-cts 1."})); }

TEST_F(Usage, HasHelpWithAnExampleForEachCommand) {
  Strings commands = complete({""});
  std::erase_if(commands, [](const std::string& word) { return word.starts_with('-'); });
  ASSERT_TRUE(contains(commands, "run"));
  for (const std::string& command : commands) {
    EXPECT_TRUE(jvmti_cts({command, "--help"}).is(0, {"Example:", "jvmti-cts " + command}));
  }
}

TEST_F(Usage, RefusesWrongArguments) {
  EXPECT_TRUE(jvmti_cts({}).is(2, {"Usage"}));
  EXPECT_TRUE(jvmti_cts({"walk"}).is(2, {"walk"}));
  for (const char* option : {"--nonesuch", "--jobs=0", "--repeat=x", "--timeout-factor=-1",
                             "--shard=0/3", "--shard=4/3", "--shard=3"}) {
    EXPECT_TRUE(run_sample({"sample", option}).is(2, {std::string(cut(option, "=").first)}));
  }
}

TEST_F(Usage, ListsTestsWithoutAJvm) {
  EXPECT_EQ(jvmti_cts({"list", "--suite=suite", "-l", "sample/a*"}, {"JAVA_HOME=/nowhere"}).output,
            "sample/advice  recommended  8  The answer of advice is 42\n"
            "sample/alpha   required     8  The answer of alpha is 42\n");
}

TEST_F(Usage, ShowsWhatAJvmIsAndOffers) {
  const Exit exit = jvmti_cts({"info", fault_option("without/can_suspend")});
  EXPECT_TRUE(exit.is(0, {"java.vm.name", "JVMTI version"}));
  EXPECT_TRUE(says(join(split(exit.output, " "), " "), {"can_suspend no", "can_tag_objects yes"}));
}

TEST_F(Usage, CompletesCommandsOptionsAndModes) {
  EXPECT_EQ(complete({"cov"}), Strings{"coverage"});
  EXPECT_EQ(complete({"run", "--jv"}), (Strings{"--jvm", "--jvm-option"}));
  EXPECT_EQ(complete({"run", "--mode", "inter"}), Strings{"interpreted"});
  EXPECT_EQ(complete({"run", "--json", ""}), Strings{});
}

}  // namespace
}  // namespace cts
