// The program behind scripts/faults.
#include <algorithm>
#include <cstdio>
#include <map>

#include "arguments/command.hpp"
#include "faults/campaign/campaign.hpp"
#include "runner/machine.hpp"
#include "support/input_error.hpp"
#include "trace/trace.hpp"

namespace cts::faults {
namespace {

void declare_patterns(Arguments& arguments, Strings& patterns) {
  arguments.option("FAULT", "...", patterns,
                   "Globs on fault names, or names of functions and events; default: all");
}

Unobservable read_unobservable(const Suite& suite) {
  return Unobservable(campaign_folder(suite) / "unobservable.txt");
}

void print_line(const std::string& line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

class ListCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    declare_patterns(arguments, patterns_);
    arguments.example("scripts/faults list MethodExit 'lawful/*'");
  }

  int run() override {
    const Unobservable unobservable = read_unobservable(Suite());
    for (const Variant* each : select_variants(patterns_)) {
      const std::string reason = unobservable.reason_for(*each);
      print_line(each->name + (reason.empty() ? "" : "  left out: " + reason));
    }
    return exit_success;
  }

 private:
  Strings patterns_;
};

class CampaignCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    declare_patterns(arguments, patterns_);
    arguments.option("--tests", "GLOB", tests_.globs, "Only these tests; repeatable");
    arguments.option("--jvm", "PATH", jvm_, "A JDK or JRE home, or a launcher");
    arguments.option("--jvm-option", "OPTION", request_.options, "Give each JVM an option");
    arguments.option("--sample", "N", sample_size_, 1, "Only N of the faults");
    arguments.option("--seed", "S", seed_, 0, "Chooses the sample; default: 1");
    arguments.option("-j,--jobs", "N", jobs_, 1, "How many JVMs run at once");
    arguments.option("--timeout-factor", "X", request_.timeout_factor, "Multiply the timeouts");
    arguments.flag("--idle-tests", lists_idle_tests_, "Also list the tests that no fault fails");
    arguments.flag("-v,--verbose", is_verbose_, "Also list each catch");
    arguments.example("scripts/faults MethodEntry MethodExit --tests 'methods/*' --idle-tests");
  }

  int run() override {
    const Suite suite;
    Variants faults = select_variants(patterns_);
    std::erase_if(faults, [](const Variant* each) { return !each->subject; });
    request_.jvms = jvm_.empty() ? Strings{} : Strings{jvm_};
    Campaign campaign(suite, request_, jobs_);
    const Unobservable unobservable = read_unobservable(suite);
    const std::size_t left_out = std::erase_if(
        faults, [&](const Variant* each) { return !unobservable.reason_for(*each).empty(); });
    const std::size_t skipped = std::erase_if(
        faults, [&](const Variant* each) { return !applies_to(*each, campaign.jvm()); });
    if (faults.empty()) {
      throw InputError("the selection has no fault that can be observed on this JVM");
    }
    const Variants tried = sample_size_ > 0 ? sample_of(faults, sample_size_, seed_) : faults;

    for (const Test* test : select_tests(suite, tests_)) {
      // Tests that the user names are measured afresh, since their records may be out of date.
      const bool has_records = tests_.globs.empty() && fs::exists(test->expected);
      campaign.add_witness(*test, has_records ? read_covers(test->expected) : Strings{});
    }
    const std::size_t survivors = find_survivors(campaign, tried);
    const std::size_t idle = lists_idle_tests_ ? find_idle_tests(campaign, faults) : 0;
    show_unfit_tests(campaign);
    print_line(fmt::format("{} of {} caught on {}{}", tried.size() - survivors,
                           counted(tried.size(), "fault"), campaign.jvm().title(), catches()));
    print_line(fmt::format("{} left out as unobservable, {} skipped as beyond this JVM; {}",
                           left_out, skipped, counted(campaign.launches(), "test run")));
    if (lists_idle_tests_) {
      print_line(counted(idle, "test") + " failed by no fault");
    }
    return survivors + idle == 0 ? exit_success : exit_failure;
  }

 private:
  void show_unfit_tests(const Campaign& campaign) const {
    for (const Witness& witness : campaign.witnesses()) {
      if (!witness.may_be_fit() && (is_verbose_ || witness.plain->outcome != Status::unsupported)) {
        print_line(fmt::format("not used  {}: {} without a fault", witness.test->name,
                               name_of(witness.plain->outcome)));
      }
    }
  }

  std::size_t find_survivors(Campaign& campaign, const Variants& faults) {
    std::size_t survivors = 0;
    campaign.search_for_catchers(
        faults, [&](const Search& search, const Trial* trial, const Result* result) {
          if (trial != nullptr) {
            ++catches_[result->outcome];
            show_catch(search, *trial, *result);
          } else {
            ++survivors;
            print_line(fmt::format(
                "SURVIVED  {} ({})", search.name,
                search.tried > 0 ? counted(search.tried, "test") + " tried" : "no test meets it"));
          }
        });
    return survivors;
  }

  std::size_t find_idle_tests(Campaign& campaign, const Variants& faults) const {
    std::size_t idle = 0;
    campaign.search_for_faults(faults,
                               [&](const Search& search, const Trial* trial, const Result* result) {
                                 if (trial != nullptr) {
                                   show_catch(search, *trial, *result);
                                 } else {
                                   ++idle;
                                   print_line(fmt::format("IDLE      {} ({} tried)", search.name,
                                                          counted(search.tried, "fault")));
                                 }
                               });
    return idle;
  }

  void show_catch(const Search& search, const Trial& trial, const Result& result) const {
    if (is_verbose_) {
      print_line(fmt::format("caught    {} by {} ({}, try {})", trial.fault->name, result.test,
                             name_of(result.outcome), search.tried));
    }
  }

  [[nodiscard]] std::string catches() const {
    Strings parts;
    for (const auto& [outcome, count] : catches_) {
      parts.push_back(fmt::format("{} {}", count, name_of(outcome)));
    }
    return parts.empty() ? "" : " (" + join(parts, ", ") + ")";
  }

  Strings patterns_;
  Selection tests_;
  std::string jvm_;
  JvmRequest request_;
  int sample_size_ = 0;
  int seed_ = 1;
  // One more than there are processors, since a test that hangs uses none.
  int jobs_ = processor_count() + 1;
  bool lists_idle_tests_ = false;
  bool is_verbose_ = false;
  std::map<Status, int> catches_;
};

const CommandRegistration<ListCommand> list_command("list", "List the faults");
const CommandRegistration<CampaignCommand> campaign_command("run", "Find the faults that survive");

}  // namespace
}  // namespace cts::faults

int main(int argc, char** argv) { return cts::run_command_line(argc, argv, cts::suite_version()); }
