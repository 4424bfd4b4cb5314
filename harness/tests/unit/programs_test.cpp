#include <stdexcept>

#include "programs/divergence.hpp"
#include "programs/java_command.hpp"
#include "tests/unit/properties.hpp"

namespace cts {
namespace {

std::string with_our_agent(std::string_view command) {
  return join(with_agent(split(command, " "), "OURS"), " ");
}

TEST(JavaCommand, OurAgentFollowsTheJvmsAgentsButNotTheProgramsArguments) {
  EXPECT_EQ(with_our_agent("java -cp x -agentlib:a -ea Main -agentlib:b"),
            "java -cp x -agentlib:a OURS -ea Main -agentlib:b");
  EXPECT_EQ(with_our_agent("java --add-modules=m -jar -agentlib:a"),
            "java OURS --add-modules=m -jar -agentlib:a");
  EXPECT_EQ(with_our_agent("java @file -agentlib:a"), "java OURS @file -agentlib:a");
}

TEST(ProgramFilter, TheJdkIsLeftOutUnlessIncluded) {
  EXPECT_TRUE(ProgramFilter{}.has_class("javelin/Main"));
  EXPECT_FALSE(ProgramFilter{}.has_class("java/util/List"));
  const auto filter = ProgramFilter::from_agent_options("include=java.util.*,exclude=*/Map");
  EXPECT_TRUE(filter.has_class("java/util/List"));
  EXPECT_FALSE(filter.has_class("java/util/Map"));
  EXPECT_FALSE(filter.has_class("Main"));
}

RC_GTEST_PROP(ProgramFilter, AgentOptionsCarryTheFilterOrRefuseIt, ()) {
  ProgramFilter filter;
  filter.classes = {any_awkward_text(), any_awkward_text()};
  filter.output = any_awkward_text();
  if (join(filter.classes, "").find(',') != std::string::npos) {
    RC_ASSERT_THROWS_AS(std::ignore = filter.to_agent_options(), std::invalid_argument);
    return;
  }
  const auto read = ProgramFilter::from_agent_options(filter.to_agent_options());
  RC_ASSERT(read.classes == filter.classes);
  RC_ASSERT(read.output == filter.output);
}

TEST(RecordedFacts, AnEventIsOnTheLineThatStartsLastBeforeIt) {
  RecordedFacts facts;
  facts.learn("lines 9:30,0:10,4:20 a/b/C.f()V My File.java");
  EXPECT_EQ(facts.source_of("step a/b/C.f()V @8")->number, 20);
  EXPECT_EQ(facts.source_of("entry a/b/C.f()V")->file, "a/b/My File.java");
  EXPECT_FALSE(facts.source_of("exit a/b/C.f()V"));
  EXPECT_FALSE(facts.source_of("step D.f()V @8"));
}

// The lengths lie around the ends of the chunks that are hashed.
RC_GTEST_PROP(Divergence, IsFoundAtAnyLine, ()) {
  const std::size_t equal = std::max<std::size_t>(512 * any_below(3) + any_below(9), 4) - 4;
  const Both<Strings> tails{some_of({"x"}, 4), some_of({"y", "z"}, 4)};
  const ScratchFolder folder;
  const Both<fs::path> files{folder.path() / "1", folder.path() / "2"};
  for (std::size_t side = 0; side < files.size(); ++side) {
    std::string text = "jvmti-cts trace 1\n";
    for (std::size_t line = 0; line < equal; ++line) {
      text += "thread a\n  " + std::to_string(line) + "\nthread b\n  same\n";
    }
    std::ofstream(files.at(side)) << text << "thread a\n  " << join(tails.at(side), "\n  ");
  }
  const TraceComparison comparison = compare_traces(files, 1);
  RC_ASSERT(comparison.differing_sections == (tails[0] == tails[1] ? 0U : 1U));
  for (const Divergence& divergence : comparison.divergences) {
    RC_ASSERT(divergence.equal_lines == equal);
    RC_ASSERT(divergence.before.size() == std::min<std::size_t>(equal, 3));
    for (std::size_t side = 0; side < files.size(); ++side) {
      Strings shown = tails.at(side);
      shown.resize(std::min<std::size_t>(shown.size(), 3));
      RC_ASSERT(divergence.after.at(side) == shown);
    }
  }
}

}  // namespace
}  // namespace cts
