// Runs tests on faulty JVMs until each fault is caught, or each test has failed.
#pragma once

#include <deque>
#include <functional>
#include <set>
#include <vector>

#include "faults/campaign/fault_list.hpp"
#include "faults/campaign/odds.hpp"
#include "runner/selection.hpp"

namespace cts::faults {

/// A test, and its result without a fault.
struct Witness {
  const Test* test;
  Result plain;

  /// Whether the test met what the fault is about, and so could catch it.
  [[nodiscard]] bool meets(const Variant& fault) const;
};

struct Trial {
  const Variant* fault;
  const Witness* witness;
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

  /// Runs the tests without a fault, and returns the results of those that can catch nothing,
  /// since they did not run to their end.
  std::vector<Result> call_witnesses(const Tests& tests);
  void search_for_catchers(const Variants& faults, const SearchObserver& observer);
  /// For each test that no fault has failed yet.
  void search_for_faults(const Variants& faults, const SearchObserver& observer);

 private:
  void launch(const Test& test, const std::string& fault, double timeout_seconds,
              std::function<void(Result)> on_result);
  void run_searches(std::deque<Search> searches, const SearchObserver& observer);
  /// Launches the next trial of the first search that has one, and reports those before it.
  void go_on();
  void try_likeliest(Search search);
  void wait();

  const Suite& suite_;
  int jobs_;
  double timeout_factor_;
  ProcessPool pool_;
  Jvm jvm_;
  Odds odds_;
  std::deque<Witness> witnesses_;
  std::set<const Witness*> have_failed_;
  std::deque<Search> waiting_;
  SearchObserver observer_;
  std::size_t launches_ = 0;
};

}  // namespace cts::faults
