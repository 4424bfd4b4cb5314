// Runs tests on faulty JVMs until each fault is caught, or each test has failed.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "faults/campaign/fault_list.hpp"
#include "faults/campaign/odds.hpp"
#include "faults/campaign/witness.hpp"
#include "runner/selection.hpp"

namespace cts::faults {

struct Trial {
  const Variant* fault;
  Witness* witness;
};

/// Trials of which one should end in a catch.
struct Search {
  /// That of the fault, or of the test, that they have in common.
  std::string name;
  std::vector<Trial> untried;
  std::size_t tried = 0;
};

/// Gets a search that has ended and, if that was in a catch, the trial and its result.
using SearchObserver = std::function<void(const Search&, const Trial*, const Result*)>;

class Campaign {
 public:
  Campaign(const Suite& suite, const JvmRequest& request, int jobs);

  [[nodiscard]] const JvmInfo& jvm() const { return jvm_.info; }
  [[nodiscard]] std::size_t launches() const { return launches_; }
  [[nodiscard]] const std::deque<Witness>& witnesses() const { return witnesses_; }

  /// The test first runs without a fault when a search calls for it.
  void add_witness(const Test& test, Strings covers);
  void search_for_catchers(const Variants& faults, const SearchObserver& observer);
  /// For each test that no fault has failed yet, unless it is unfit or its covers rule out them
  /// all.
  void search_for_faults(const Variants& faults, const SearchObserver& observer);

 private:
  void launch(const Test& test, const std::string& fault, double timeout_seconds,
              std::function<void(Result)> on_result);
  void run_searches(std::deque<Search> searches, const SearchObserver& observer);
  void keep_jobs_busy();
  void advance(Search search);
  void await_witness(Witness& witness, Search search);
  void try_out(const Trial& trial, Search search);

  const Suite& suite_;
  int jobs_;
  double timeout_factor_;
  ProcessPool pool_;
  Jvm jvm_;
  Odds odds_;
  std::deque<Witness> witnesses_;
  std::set<const Witness*> have_failed_;
  std::deque<Search> ready_;
  /// By the test whose run without a fault is under way.
  std::map<const Witness*, std::vector<Search>> waiting_;
  SearchObserver observer_;
  int running_ = 0;
  std::size_t launches_ = 0;
};

}  // namespace cts::faults
