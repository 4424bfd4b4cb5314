#include <set>
#include <sstream>

#include "tests/unit/examples.hpp"
#include "tests/unit/properties.hpp"
#include "trace/trace_diff.hpp"

namespace cts {
namespace {

TraceReader reader_of(const std::string& body) {
  return {std::make_unique<std::istringstream>("jvmti-cts trace 1\n" + body), "t"};
}

TraceDiff diff_of(const std::string& expected, const std::string& actual, int release = 17) {
  return {read_expected_trace(reader_of(expected)), release, read_trace(reader_of(actual))};
}

TEST(TraceDiffs, IgnoreOrderBetweenSectionsOnly) {
  EXPECT_TRUE(diff_of("a\n 1\n 2\nb\n 3\n", "a\n 1\nb\n 3\n@met x\na\n 2\n").empty());
  EXPECT_FALSE(diff_of("a\n 1\n 2\n", "a\n 2\n 1\n").empty());
}

TEST(TraceDiffs, ShowMissingAndUnexpectedSections) {
  EXPECT_EQ(diff_of("a\nb\n 1\n", "a\n 1\nc\n 2\n").exact(), "b\n- 1\nc\n+ 2\n");
}

TEST(TraceDiffs, DoNotDependOnChoicesLeftOpen) {
  const std::string expected = "a\n either {\n 1\n } or {\n }\n unordered {\n 2\n 3\n }\n 4\n";
  EXPECT_EQ(diff_of(expected, "a\n 1\n 2\n 3\n 5\n").exact(), "a\n- 4\n+ 5\n");
  EXPECT_EQ(diff_of(expected, "a\n 3\n 2\n 5\n").exact(), "a\n- 4\n+ 5\n");
}

TEST(TraceDiffs, ShowAChangeAmongItsNeighbours) {
  EXPECT_EQ(diff_of("a\n 1\n 2\n 3\n 4\n 5\n", "a\n 1\n 2\n 3\n x\n 5\n").in_context(),
            "a\n  ...\n  2\n  3\n- 4\n+ x\n  5\n");
}

TEST(TraceDiffs, StayExactWhenShortened) {
  const std::string flood = "a\n" + join(Strings(500, " x\n"), "");
  EXPECT_EQ(split(diff_of("", flood).exact(), "\n").size(), 101U);
  EXPECT_NE(diff_of("", flood + " y\n").exact(), diff_of("", flood + " z\n").exact());
}

TEST(TraceDiffs, EndOnLongTracesInAnotherOrder) {
  Strings lines;
  for (int i = 0; i < 700; ++i) {
    lines.push_back(fmt::format(" {}\n", i));
  }
  const std::string reversed = "a\n" + join({lines.rbegin(), lines.rend()}, "");
  EXPECT_FALSE(diff_of("a\n" + join(lines, ""), reversed).empty());
  EXPECT_TRUE(diff_of("a\n unordered {\n" + join(lines, "") + " }\n", reversed).empty());
}

TEST(ExpectedTraces, AreRefusedWithLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {" 1\n", "t:2: an indented line needs a section header"},
      {"a\n either {\n 1\n", "t:3: this block has no closing"},
      {"a\n either {\n 1\n }\n", "t:5: 'either {' needs a second branch"},
      {"a\n }\n", "t:3: this '}' closes no block"},
      {"a\n } or {\n", "t:3: '} or {' belongs inside"},
      {"a\n unordered {\n either {\n", "t:4: 'unordered {' holds plain lines only"},
      {"a\n maybe {\n", "t:3: expected 'either {'"},
      {"a\n[11..] 1\n", "t:3: indent this line"},
      {"a\n [x] 1\n", "t:3: a version prefix looks like"},
      {"a\n [17..11] 1\n", "t:3: a version prefix needs"},
      {"a\n caf\xc3\xa9\n", "t:3: a trace is printable ASCII; write this byte as \\xc3"},
      {"a\n" + join(Strings(65, " either {\n"), ""), "t:67: blocks nest deeper than the limit"},
      {"a\n " + std::string(mebibyte, 'x'), "t:3: the line is longer than the limit of 1 MiB"}};
  for (const auto& each : cases) {
    EXPECT_TRUE(
        says(refusal_of([&] { read_expected_trace(reader_of(each.first)); }), {each.second}));
  }
}

TEST(CoversRecords, AreReplacedAndNothingElse) {
  EXPECT_EQ(with_covers("jvmti-cts trace 1\r\n# Why.\r\n@covers Old\r\na\r\n", {"A", "B"}),
            "jvmti-cts trace 1\r\n@covers A B\r\n# Why.\r\na\r\n");
  EXPECT_EQ(
      covered_names({"function B NONE", "event A", "capability can_x", "function B INTERNAL"}),
      (Strings{"A", "B"}));
}

// A random expected section, with every sequence that it allows on JDK 17, at a letter a line.
struct Model {
  std::string text;
  std::set<std::string> allowed{""};
};

Model any_sequence(int depth);

Model any_item(int depth) {
  const std::size_t kind = depth > 0 ? any_below(4) : 3;
  if (kind == 0) {
    Model first = any_sequence(depth - 1);
    Model second = any_sequence(depth - 1);
    first.allowed.merge(second.allowed);
    return {fmt::format("either {{\n{} }} or {{\n{} }}\n", first.text, second.text), first.allowed};
  }
  if (kind == 1) {
    std::string letters = join(some_of({"a", "b", "c"}, 3), "");
    Model group{"unordered {\n", {}};
    for (const char letter : letters) {
      group.text += fmt::format(" {}\n", letter);
    }
    group.text += " }\n";
    std::ranges::sort(letters);
    do {
      group.allowed.insert(letters);
    } while (std::ranges::next_permutation(letters).found);
    return group;
  }
  const std::string letter = any_of({"a", "b", "c"});
  return {letter + '\n', {letter}};
}

Model any_sequence(int depth) {
  Model sequence;
  for (const std::string& prefix : some_of({"", "", "", "[17] ", "[9..17] ", "[18..] "}, 3)) {
    const Model item = any_item(depth);
    sequence.text += " " + prefix + item.text;
    if (prefix != "[18..] ") {
      for (const std::string& start : std::exchange(sequence.allowed, {})) {
        for (const std::string& end : item.allowed) {
          sequence.allowed.insert(start + end);
        }
      }
    }
  }
  return sequence;
}

std::size_t edits_between(const std::string& from, const std::string& to) {
  std::vector<std::size_t> common(to.size() + 1);
  for (const char letter : from) {
    const std::vector<std::size_t> above = common;
    for (std::size_t i = 0; i < to.size(); ++i) {
      common[i + 1] = letter == to[i] ? above[i] + 1 : std::max(above[i + 1], common[i]);
    }
  }
  return from.size() + to.size() - (2 * common.back());
}

RC_GTEST_PROP(Alignment, HasTheFewestEditsOfAnyAllowedSequence, ()) {
  const Model model = any_sequence(2);
  std::string actual = any_of({model.allowed.begin(), model.allowed.end()});
  const std::size_t at = any_below(actual.size() + 1);
  const std::size_t length = any_below(3);
  actual.replace(at, length, join(some_of({"a", "b", "c", "d"}, 2), ""));
  RC_LOG() << model.text << actual;
  std::size_t fewest = SIZE_MAX;
  for (const std::string& allowed : model.allowed) {
    fewest = std::min(fewest, edits_between(allowed, actual));
  }

  Strings lines;
  for (const char letter : actual) {
    lines.emplace_back(1, letter);
  }
  std::size_t changes = 0;
  std::string before;
  std::string after;
  for (const Edit& edit :
       align(read_expected_trace(reader_of("s\n" + model.text))["s"], 17, lines)) {
    changes += edit.kind == Edit::Kind::same ? 0 : 1;
    before += edit.kind == Edit::Kind::extra ? "" : edit.line;
    after += edit.kind == Edit::Kind::missing ? "" : edit.line;
  }
  RC_ASSERT(changes == fewest);
  RC_ASSERT(after == actual);
  RC_ASSERT(model.allowed.contains(before));
}

RC_GTEST_PROP(DraftedTraces, AllowTheirTraceAndNotOneLineMore, ()) {
  const std::string actual = "a\n" + join(some_of({"a\n", "b\n", " 1\n", " 2\n", "@r\n"}, 12), "");
  const std::string draft(
      cut(format_as_expected(read_trace(reader_of(actual)), {"X"}), "\n").second);
  RC_ASSERT(diff_of(draft, actual).empty());
  RC_ASSERT(!diff_of(draft, actual + " 1\n").empty());
}

}  // namespace
}  // namespace cts
