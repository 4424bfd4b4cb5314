#include "faults/campaign/campaign.hpp"

#include <algorithm>
#include <memory>

#include "runner/outcome.hpp"
#include "support/input_error.hpp"

namespace cts::faults {
namespace {

bool is_worse(const Result& result, const Result& plain) {
  return result.outcome != Status::pass &&
         (result.outcome != plain.outcome || result.diff != plain.diff);
}

}  // namespace

bool Witness::meets(const Variant& fault) const {
  const auto holds = [&](Capability capability) {
    return contains(plain.met, fmt::format("capability {}", info(capability).name));
  };
  const Subject& subject = *fault.subject;
  if (!std::ranges::all_of(fault.capabilities, holds)) {
    return false;
  }
  if (event_named(subject.name())) {
    // A test of what must not be sent may never get the event.
    return contains(plain.met, fmt::format("event {}", subject.name())) ||
           std::ranges::any_of(plain.spec, [&](const std::string& anchor) {
             return cut(anchor, ".").first == subject.name();
           });
  }
  const std::string call = fmt::format("function {} ", subject.name());
  return std::ranges::any_of(plain.met, [&](const std::string& met) {
    return met.starts_with(call) &&
           (!fault.result || met.substr(call.size()) == find_info(*fault.result)->name);
  });
}

// The JVM is probed without a fault, so that breaking the probe catches nothing.
Campaign::Campaign(const Suite& suite, const JvmRequest& request, int jobs)
    : suite_(suite),
      jobs_(jobs),
      timeout_factor_(request.timeout_factor),
      pool_(jobs),
      jvm_(probe_jvms(request, suite, pool_).front()),
      odds_(campaign_folder(suite) / "catchers.txt") {
  if (jvm_.obstacle) {
    throw InputError(fmt::format("{}\n{}", jvm_.obstacle->message, jvm_.obstacle->output));
  }
}

std::vector<Result> Campaign::call_witnesses(const Tests& tests) {
  std::vector<Result> unfit;
  for (const Test* test : tests) {
    if (std::optional<Result> result = outcome_without_launch(*test, jvm_)) {
      unfit.push_back(*result);
      continue;
    }
    launch(*test, "", jvm_.timeout_seconds, [this, test, &unfit](Result result) {
      if (result.outcome == Status::pass || result.outcome == Status::fail) {
        witnesses_.push_back({test, std::move(result)});
      } else {
        unfit.push_back(std::move(result));
      }
    });
  }
  wait();
  return unfit;
}

void Campaign::search_for_catchers(const Variants& faults, const SearchObserver& observer) {
  std::deque<Search> searches;
  for (const Variant* fault : faults) {
    Search& search = searches.emplace_back(Search{fault->name, {}});
    for (const Witness& witness : witnesses_) {
      if (witness.meets(*fault)) {
        search.untried.push_back({fault, &witness});
      }
    }
  }
  run_searches(std::move(searches),
               [&](const Search& search, const Trial* trial, const Result* result) {
                 if (trial != nullptr) {
                   odds_.note_catch(search.name, result->test);
                 }
                 observer(search, trial, result);
               });
}

void Campaign::search_for_faults(const Variants& faults, const SearchObserver& observer) {
  std::deque<Search> searches;
  for (const Witness& witness : witnesses_) {
    if (have_failed_.contains(&witness)) {
      continue;
    }
    Search& search = searches.emplace_back(Search{witness.test->name, {}});
    for (const Variant* fault : faults) {
      if (witness.meets(*fault)) {
        search.untried.push_back({fault, &witness});
      }
    }
  }
  run_searches(std::move(searches), observer);
}

void Campaign::launch(const Test& test, const std::string& fault, double timeout_seconds,
                      std::function<void(Result)> on_result) {
  Jvm faulty = jvm_;
  faulty.command.push_back(
      fmt::format("-agentpath:{}={}", (suite_.folder() / "tools/faults.so").string(), fault));
  const auto workspace = std::make_shared<std::optional<Workspace>>();
  const auto prepare = [&test, words = faulty.command, workspace, timeout_seconds]() mutable {
    append(words, test.arguments(workspace->emplace().trace_file()));
    return (*workspace)->launch(words, timeout_seconds);
  };
  pool_.add(prepare,
            [&test, faulty, workspace, on_result = std::move(on_result)](const Ending& ending) {
              if (ending.kind == Ending::Kind::not_started) {
                throw InputError("the JVM " + ending.description);
              }
              on_result(outcome_of(test, faulty, **workspace, ending, {}));
            });
  ++launches_;
}

// Only as many searches are under way as JVMs can run, so that each learns from those before it.
void Campaign::run_searches(std::deque<Search> searches, const SearchObserver& observer) {
  waiting_ = std::move(searches);
  observer_ = observer;
  for (int job = 0; job < jobs_; ++job) {
    go_on();
  }
  wait();
}

void Campaign::go_on() {
  for (; !waiting_.empty() && waiting_.front().untried.empty(); waiting_.pop_front()) {
    observer_(waiting_.front(), nullptr, nullptr);
  }
  if (!waiting_.empty()) {
    Search search = std::move(waiting_.front());
    waiting_.pop_front();
    try_likeliest(std::move(search));
  }
}

void Campaign::try_likeliest(Search search) {
  std::vector<double> odds;
  std::ranges::transform(search.untried, std::back_inserter(odds), [&](const Trial& each) {
    return odds_.of(*each.fault, each.witness->plain);
  });
  const auto likeliest = search.untried.begin() + (std::ranges::max_element(odds) - odds.begin());
  const Trial trial = *likeliest;
  search.untried.erase(likeliest);
  ++search.tried;
  // Many faults hang a test, so the usual timeout would take most of the campaign's time.
  const double timeout = (2 + 10 * trial.witness->plain.seconds) * timeout_factor_;
  launch(*trial.witness->test, trial.fault->name, timeout,
         [this, trial, search = std::move(search)](const Result& result) {
           // An error is the harness's failure and not the test's verdict.
           const bool is_caught =
               result.outcome != Status::error && is_worse(result, trial.witness->plain);
           if (is_caught) {
             have_failed_.insert(trial.witness);
             observer_(search, &trial, &result);
           } else {
             waiting_.push_front(search);
           }
           go_on();
         });
}

void Campaign::wait() {
  pool_.run();
  odds_.save();
  if (pool_.was_interrupted()) {
    throw InputError("interrupted");
  }
}

}  // namespace cts::faults
