#include "faults/campaign/campaign.hpp"

#include <algorithm>
#include <memory>

#include "runner/outcome.hpp"
#include "support/input_error.hpp"

namespace cts::faults {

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

void Campaign::add_witness(const Test& test, Strings covers) {
  witnesses_.push_back({&test, std::move(covers), outcome_without_launch(test, jvm_)});
}

void Campaign::search_for_catchers(const Variants& faults, const SearchObserver& observer) {
  std::deque<Search> searches;
  for (const Variant* fault : faults) {
    Search& search = searches.emplace_back(Search{fault->name, {}});
    for (Witness& witness : witnesses_) {
      if (witness.may_meet(*fault)) {
        search.untried.push_back({fault, &witness});
      }
    }
  }
  run_searches(std::move(searches), observer);
}

void Campaign::search_for_faults(const Variants& faults, const SearchObserver& observer) {
  std::deque<Search> searches;
  std::map<std::string, const Witness*> searched;
  for (Witness& witness : witnesses_) {
    if (have_failed_.contains(&witness)) {
      continue;
    }
    Search search{witness.test->name, {}};
    for (const Variant* fault : faults) {
      if (witness.may_meet(*fault)) {
        search.untried.push_back({fault, &witness});
      }
    }
    if (!search.untried.empty() || witness.covers.empty()) {
      searched[search.name] = &witness;
      searches.push_back(std::move(search));
    }
  }
  run_searches(std::move(searches),
               [&](const Search& search, const Trial* trial, const Result* result) {
                 if (searched.at(search.name)->may_be_fit()) {
                   observer(search, trial, result);
                 }
               });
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
  pool_.add(prepare, [this, &test, faulty, workspace,
                      on_result = std::move(on_result)](const Ending& ending) {
    if (ending.kind == Ending::Kind::not_started) {
      throw InputError("the JVM " + ending.description);
    }
    --running_;
    on_result(outcome_of(test, faulty, **workspace, ending, {}));
    keep_jobs_busy();
  });
  ++running_;
  ++launches_;
}

void Campaign::run_searches(std::deque<Search> searches, const SearchObserver& observer) {
  ready_ = std::move(searches);
  observer_ = observer;
  keep_jobs_busy();
  pool_.run();
  odds_.save();
  if (pool_.was_interrupted()) {
    throw InputError("interrupted");
  }
}

// Only as many trials are under way as JVMs can run, so that each search learns from those before.
void Campaign::keep_jobs_busy() {
  while (running_ < jobs_ && !ready_.empty()) {
    Search search = std::move(ready_.front());
    ready_.pop_front();
    advance(std::move(search));
  }
}

void Campaign::advance(Search search) {
  std::erase_if(search.untried,
                [](const Trial& each) { return !each.witness->may_meet(*each.fault); });
  if (search.untried.empty()) {
    observer_(search, nullptr, nullptr);
    return;
  }
  std::vector<double> odds;
  std::ranges::transform(search.untried, std::back_inserter(odds),
                         [&](const Trial& each) { return odds_.of(*each.fault, *each.witness); });
  const auto likeliest = search.untried.begin() + (std::ranges::max_element(odds) - odds.begin());
  const Trial trial = *likeliest;
  if (trial.witness->plain) {
    search.untried.erase(likeliest);
    try_out(trial, std::move(search));
  } else {
    await_witness(*trial.witness, std::move(search));
  }
}

void Campaign::await_witness(Witness& witness, Search search) {
  std::vector<Search>& waiting = waiting_[&witness];
  waiting.push_back(std::move(search));
  if (waiting.size() == 1) {
    launch(*witness.test, "", jvm_.timeout_seconds, [this, &witness](Result result) {
      witness.plain = std::move(result);
      std::vector<Search> released = std::move(waiting_.extract(&witness).mapped());
      std::move(released.rbegin(), released.rend(), std::front_inserter(ready_));
    });
  }
}

void Campaign::try_out(const Trial& trial, Search search) {
  ++search.tried;
  // Many faults hang a test, so the usual timeout would take most of the campaign's time.
  const double timeout = (2 + 10 * trial.witness->plain->seconds) * timeout_factor_;
  launch(*trial.witness->test, trial.fault->name, timeout,
         [this, trial, search = std::move(search)](const Result& result) {
           if (trial.witness->objects(result)) {
             odds_.note_catch(trial.fault->name, result.test);
             have_failed_.insert(trial.witness);
             observer_(search, &trial, &result);
           } else {
             odds_.note_miss(trial.fault->name, result.test);
             ready_.push_front(search);
           }
         });
}

}  // namespace cts::faults
