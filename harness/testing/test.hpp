#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "testing/call.hpp"
#include "testing/environment.hpp"

namespace cts {

/// What a test's body sets up. The body runs in Agent_OnLoad and has returned by the time that its
/// handlers run, so they keep their state in static variables.
class Test {
 public:
  using Action = std::function<void()>;

  struct Plan {
    std::map<std::string, std::function<void(Call&)>, std::less<>> hand_overs;
    std::vector<Action> set_up;
    std::vector<Action> before;
    std::vector<Action> after;
    std::vector<Action> unload;
    jint load_result = JNI_OK;
    jint warm_up_runs = 0;
  };

  // These three act on jvmti(); see Environment.
  void require(const CapabilitySet& capabilities) { jvmti().require(capabilities); }
  void trace(Event event) { jvmti().trace(event); }
  template <typename Arguments, typename Handler>
  void on(Handler handler, Filter filter = Filter::own) {
    jvmti().on<Arguments>(std::move(handler), filter);
  }

  /// Runs on the Java thread that calls Agent.call(name, ...), except during warm-up.
  void at(const std::string& name, std::function<void(Call&)> action);
  void at(const std::string& name, Action action);

  /// Runs once, when the scenario object exists and has not yet run.
  void set_up(Action action) { plan_.set_up.push_back(std::move(action)); }
  /// Runs before each traced pass, ahead of the enabling of its events.
  void before(Action action) { plan_.before.push_back(std::move(action)); }
  /// Runs after each traced pass, once its events are disabled.
  void after(Action action) { plan_.after.push_back(std::move(action)); }

  /// Makes Agent_OnLoad return this error.
  void fail_to_load(jint error) { plan_.load_result = error; }
  void at_unload(Action action) { plan_.unload.push_back(std::move(action)); }

  /// After the cold pass, repeats the scenario silently and with its events off, so that the VM may
  /// rewrite and compile it, and then traces it again.
  void cold_and_warm(jint warm_up_runs = 20'000) { plan_.warm_up_runs = warm_up_runs; }

  [[nodiscard]] const Plan& plan() const { return plan_; }

 private:
  Plan plan_;
};

}  // namespace cts
