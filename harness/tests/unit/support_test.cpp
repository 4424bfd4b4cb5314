#include "runner/selection.hpp"
#include "tests/unit/examples.hpp"
#include "tests/unit/properties.hpp"

namespace cts {
namespace {

TEST(Printable, EscapesWhatXmlOrATerminalCannotTake) {
  EXPECT_EQ(printable("caf\xc3\xa9\t\n"), "caf\xc3\xa9\t\n");
  EXPECT_EQ(printable("\x1b[0m\xff\xc0\x80\xed\xa0\x80\xef\xbf\xbf\xc3"),
            R"(\x1b[0m\xff\xc0\x80\xed\xa0\x80\xef\xbf\xbf\xc3)");
}

TEST(ShellCommands, QuoteWhatAShellWouldReadOtherwise) {
  EXPECT_EQ(shell_command({"java", "-Da=b", "", "a b", "$x", "it's"}),
            R"(java -Da=b '' 'a b' '$x' 'it'\''s')");
}

RC_GTEST_PROP(Shards, HoldEachTestOnce, ()) {
  const std::string name = any_awkward_text();
  const int count = static_cast<int>(any_below(9)) + 1;
  int holders = 0;
  for (int index = 1; index <= count; ++index) {
    holders += Shard{index, count}.contains(name) ? 1 : 0;
  }
  RC_ASSERT(holders == 1);
}

TEST(Shards, UseTheStandardCrc32) { EXPECT_EQ(stable_hash("123456789"), 0xcbf43926U); }

using Files = ScratchTest;

TEST_F(Files, AreReplacedWithoutTouchingTheOldOne) {
  std::ifstream old = open_file(write("report", "old"));
  fs::create_symlink("report", path("link"));
  replace_file(path("link"), "new");
  EXPECT_EQ(std::string(std::istreambuf_iterator<char>(old), {}), "old");
  EXPECT_EQ(read("report"), "new");
  EXPECT_EQ(files_ending_in(path(""), "").size(), 2U);
}

TEST_F(Files, GiveTheirStartAndEndAsAnExcerpt) {
  EXPECT_EQ(read_excerpt(write("log", "0123456789"), 4), "01\n[6 bytes left out]\n89");
  EXPECT_EQ(read_excerpt(path("missing"), 4), "");
}

}  // namespace
}  // namespace cts
