#include <unistd.h>

#include "tests/end_to_end/end_to_end.hpp"

namespace cts {
namespace {

class Reports : public EndToEnd {
 protected:
  Exit run_shard(const std::string& shard, const std::string& file, const std::string& run_id) {
    return run_sample({"sample", "--shard", shard, "--json", file, "--run-id", run_id},
                      {"advice=wrong"});
  }

  Strings outcomes_in(const std::string& file) {
    Strings outcomes;
    for (const Result& result : read_report(file).results) {
      outcomes.push_back(
          join({result.test, std::string(name_of(result.status)), result.diff}, " "));
    }
    return outcomes;
  }

  bool has_program(const std::string& name) {
    return execute({"sh", "-c", "command -v " + name}).status == 0;
  }
};

TEST_F(Reports, JsonHasTheKeysOfTheContract) {
  ASSERT_TRUE(run_sample({"sample/alpha", "--json=r.json"}, {"alpha=wrong"}).is(1));
  std::string json = read("r.json");
  std::erase(json, ' ');
  EXPECT_TRUE(says(
      json, {R"("version":1)", R"("results":[)", R"("test":"sample/alpha")", R"("jvm":")" + jdk(),
             R"("status":"fail")", R"("seconds":)", R"("diff":"threadmain\n+surplus\n")"}));
}

TEST_F(Reports, ThreeMergedShardsEqualOneRun) {
  ASSERT_TRUE(run_shard("1/1", "whole.json", "a").is(0));
  ASSERT_TRUE(run_shard("1/3", "1.json", "a").is(0));
  ASSERT_TRUE(run_shard("2/3", "2.json", "a").is(0));
  ASSERT_TRUE(run_shard("3/3", "3.json", "a").is(2, {"no test ran"}));
  EXPECT_TRUE(jvmti_cts({"merge", "3.json", "1.json", "2.json", "--json=merged.json"}).is(0));
  EXPECT_EQ(outcomes_in("merged.json"), outcomes_in("whole.json"));

  EXPECT_TRUE(jvmti_cts({"merge", "1.json", "3.json"}).is(2, {"a shard is missing: 2/3"}));
  EXPECT_TRUE(jvmti_cts({"merge", "1.json", "1.json"}).is(2, {"both shard 1/3"}));
  ASSERT_TRUE(run_shard("2/3", "2.json", "b").is(0));
  EXPECT_TRUE(jvmti_cts({"merge", "1.json", "2.json", "3.json"}).is(2, {"differ in 'run-id'"}));
}

TEST_F(Reports, CompareShowsWhatChanged) {
  ASSERT_TRUE(run_sample({"sample/[ab][le]*", "--json=old.json"}, {"alpha=wrong"}).is(1));
  ASSERT_TRUE(
      run_sample({"sample/[ab][le]*", "--json=new.json", fault_option("without/can_suspend")},
                 {"beta=wrong"})
          .is(1));
  EXPECT_TRUE(jvmti_cts({"compare", "old.json", "old.json"}).is(0, {"no change"}));
  EXPECT_TRUE(jvmti_cts({"compare", "old.json", "new.json"})
                  .is(1, {"worse   lost can_suspend", "better  sample/alpha: fail -> pass",
                          "worse   sample/beta: pass -> fail", "+ surplus"}));
}

TEST_F(Reports, JunitIsValidWhateverTheJvmPrints) {
  if (!has_program("xmllint")) {
    GTEST_SKIP() << "xmllint is not installed";
  }
  ASSERT_TRUE(
      run_sample({"sample/alpha", "sample/future", "--junit=r.xml"}, {"alpha=bytes"}).is(1));
  const auto query = [&](const char* xpath) {
    return execute({"xmllint", "--xpath", xpath, "r.xml"});
  };
  EXPECT_TRUE(query("string(//failure)").is(0, {"\\x00\\x01", "]]></failure>", "<b>&amp;"}));
  EXPECT_TRUE(
      query("concat('counts ', /*/@tests, /*/@failures, /*/@skipped)").is(0, {"counts 211"}));
}

TEST_F(Reports, MarkdownSummarizesTheRun) {
  ASSERT_TRUE(run_sample({"sample/a*", "--markdown=r.md"}, {"alpha=bytes", "advice=wrong"}).is(1));
  const std::string summary = read("r.md");
  EXPECT_TRUE(says(summary, {"**FAILED: 1 of 2", "### sample/alpha: fail", "| sample/advice |"}));
  EXPECT_EQ(std::ranges::count(split(summary, "\n"), "```"), 2);
}

TEST_F(Reports, HtmlFiltersItsResultsInABrowser) {
  if (!has_program("chromium")) {
    GTEST_SKIP() << "chromium is not installed";
  }
  ASSERT_TRUE(run_sample({"sample", "--html=r.html"}, {"alpha=bytes", "advice=wrong"}).is(1));
  // It uses the controls as a reader would, and writes down what is then visible.
  write("driven.html", read("r.html") + R"(<script>
    for (const [name, value] of [["text", ""], ["status", "all"], ["text", "SURPLUS"]]) {
      const control = document.querySelector(`[name=${name}]`);
      control.value = value;
      control.dispatchEvent(new Event("input", { bubbles: true }));
      const visible = [...document.querySelectorAll("#results b")].filter(b => b.offsetParent);
      document.body.append(`[${visible.map(b => b.textContent.slice(7))}]`);
    }
    document.body.append(` in ${document.title}, `, document.querySelectorAll("[src], link").length);
    </script>)");
  Strings browser = split(
      "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync "
      "--disable-background-networking --disable-component-update --user-data-dir=profile "
      "--dump-dom driven.html",
      " ");
  if (geteuid() == 0) {
    browser.emplace_back("--no-sandbox");
  }
  EXPECT_TRUE(execute_untidy(browser).is(
      0, {"[alpha,advice][alpha,advice,beta,frames,future,gamma][advice] in JVMTI conformance "
          "report, 0"}));
}

}  // namespace
}  // namespace cts
