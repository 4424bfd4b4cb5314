#include "tests/support/formats.hpp"

#include "tests/unit/examples.hpp"
#include "tests/unit/properties.hpp"

namespace cts {
namespace {

class Formats : public ScratchTest {
 protected:
  std::string meaning(const std::string& format, const std::string& text) {
    return file_formats.at(format).meaning_of(write("file", text));
  }

  std::string refusal(const std::string& format, const std::string& text) {
    return refusal_of([&] { meaning(format, text); });
  }

  static std::string any_format() {
    return std::next(file_formats.begin(), static_cast<int>(any_below(file_formats.size())))->first;
  }

  static std::string specimen(const std::string& format) {
    return read_file(fs::path(CTS_SOURCE_DIR) / "harness/tests/specimens" /
                     file_formats.at(format).specimen);
  }
};

RC_GTEST_FIXTURE_PROP(Formats, MeanTheSameHoweverAnEditorSavesThem, ()) {
  const std::string format = any_format();
  const Strings line_ends = split(any_of({"\n", "\r\n", "\n| \n|\t\r\n|\n\n|\r\n \r\n"}), "|");
  std::string saved = any_of({"", "\xef\xbb\xbf"}) + any_of({"", "\n", "\r\n"});
  saved += join(split(specimen(format), "\n"), any_of(line_ends));
  saved += join(some_of(line_ends, 2), "");
  RC_ASSERT(meaning(format, saved) == meaning(format, specimen(format)));
}

RC_GTEST_FIXTURE_PROP(Formats, AreReadOrRefusedByNameWhenDamaged, ()) {
  const std::string format = any_format();
  std::string text = specimen(format);
  const std::size_t at = any_below(text.size());
  const std::size_t length = any_below(20);
  const std::string message = refusal(format, text.replace(at, length, any_awkward_text()));
  RC_ASSERT(message == "nothing was refused" || message.starts_with(path("file").string()));
  RC_ASSERT(printable(message) == message);
}

TEST_F(Formats, ABaselineIsWrittenAsItWasRead) {
  EXPECT_EQ("# About the file.\n" + meaning("baseline", specimen("baseline")),
            specimen("baseline"));
}

TEST_F(Formats, AModeFileGivesItsModes) {
  EXPECT_EQ(meaning("modes", specimen("modes")),
            "small-heap (nightly) (*Server VM) (-Xmx64m,-XX:+UseSerialGC) 2\ndefault () () () 1\n");
}

TEST_F(Formats, AProblemListHoldsForItsPlatforms) {
  EXPECT_EQ(meaning("problem-list", specimen("problem-list")),
            "steps/a true\nsteps/b false\nsteps/c true\nsteps/d true\n");
}

TEST_F(Formats, AreRefusedWithLineAndCause) {
  const std::string entry = "version = 1\n[[result]]\ntest = 'a/b'\n";
  const std::string mode = "version = 1\n[[mode]]\nname = 'm'\n";
  for (const Strings& each : std::vector<Strings>{
           {"baseline", "", "file:1: expected 'version = 1'"},
           {"baseline", "\nversion = 2", "file:2: expected 'version = 1'"},
           {"baseline", "version = 1\n[result]", "file:2: unexpected 'result'"},
           {"baseline", entry, "file:2: 'status' is missing"},
           {"baseline", entry + "status = 'bad'", "file:4: the status must be"},
           {"baseline", entry + "staus = 'pass'", "file:4: unknown key 'staus'"},
           {"baseline", entry + "status = 'pass'\nversions = ['1.8']", "file:5: '1.8' is not like"},
           {"baseline", entry + "status = ['pass', 'fail']", "file:4: 'status' takes one value"},
           {"modes", mode + "timeout_factor = 0", "file:4: 'timeout_factor' must be"},
           {"modes", mode + "[[mode]]\nname = 'm'", "file:5: the file has two modes named 'm'"},
           {"problem-list", "\n8000001 a/b", "file:2: a line must start with a test's name"},
           {"problem-list", "# Why.\ra/b\r", "file:1: a line must end in LF or CRLF"},
           {"report", R"({"version": 1, "results": [{"test": 1}]})",
            "result 1: type must be string"},
           {"trace", "thread main", "file:1: a trace must start with"},
           {"report", "{\n\"version\": 1,\n]", "line 3"},
           {"report", "{\"version\": 2}", "expected \"version\": 1"},
           {"report", "{\"version\": 1}", "file is not a report: key"}}) {
    EXPECT_TRUE(says(refusal(each[0], each[1]), {each[2]}));
  }
}

TEST_F(Formats, AKnownDeviationNeedsItsClause) {
  write("a.known.toml", "version = 1\n[[result]]\ntest = 'a/b'\nstatus = 'fail'\n");
  EXPECT_TRUE(
      says(refusal_of([&] { read_known_deviations(path("")); }), {":2: 'clause' is missing"}));
}

TEST_F(Formats, AFileOverTheLimitIsRefused) {
  EXPECT_TRUE(says(refusal_of([] { read_baseline("/dev/zero"); }), {"the limit of 16 MiB"}));
}

}  // namespace
}  // namespace cts
