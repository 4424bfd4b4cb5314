#include "report/coverage_report.hpp"
#include "tests/unit/examples.hpp"

namespace cts {
namespace {

class CoverageOfARun : public ScratchTest {
 protected:
  static Coverage measured(const Strings& met) {
    Result result = result_with(Status::pass);
    result.met = met;
    return measure_coverage(report_of({result}));
  }

  fs::path reason_file(const std::string& functions, const std::string& error) {
    return write("u.toml", fmt::format("version = 1\n[[pair]]\nfunction = {}\nerror = '{}'\n"
                                       "reason = 'Too hard.'\n",
                                       functions, error));
  }
};

TEST_F(CoverageOfARun, CountsOnlyPairsThatTheSpecificationLists) {
  const Coverage coverage =
      measured({"function PopFrame OPAQUE_FRAME", "function PopFrame INVALID_SLOT",
                "function GetPhase NONE", "event VMInit"});
  EXPECT_TRUE(says(format_markdown_table(figure_table(coverage)),
                   {"| Functions called | 2 | 151 |", "| Functions that succeeded | 1 | 151 |",
                    "| Events received | 1 | 34 |", "| Capabilities granted | 0 | 45 |",
                    "| Function-error pairs of JDK 17 | 1 | 493 |"}));
}

TEST_F(CoverageOfARun, GivesReasonsAndNamesThoseThatNoLongerHold) {
  Coverage coverage = measured({"function GetPhase NULL_POINTER"});
  add_unreachable_reasons(coverage, reason_file("['GetPhase', 'GetTime']", "NULL_POINTER"));
  EXPECT_TRUE(says(format_coverage_page(coverage, {}), {"| GetTime | Too hard. |"}));
  EXPECT_TRUE(says(format_coverage_summary(coverage),
                   {"GetPhase NULL_POINTER is listed as unreachable, but area/test provokes it"}));
}

TEST_F(CoverageOfARun, RefusesAReasonForAPairThatDoesNotExist) {
  Coverage coverage = measured({});
  const fs::path file = reason_file("'GetPhase'", "INVALID_SLOT");
  EXPECT_TRUE(says(refusal_of([&] { add_unreachable_reasons(coverage, file); }),
                   {"u.toml:3: the specification has no pair GetPhase INVALID_SLOT"}));
}

}  // namespace
}  // namespace cts
