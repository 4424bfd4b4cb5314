#pragma once

#include <array>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "agent/events.hpp"
#include "agent/jvmti.hpp"

namespace cts {

/// Ends the test, and the VM, with the status `unsupported`.
[[noreturn]] void unsupported(const std::string& reason);

/// Whether a handler gets only the events that concern the test (see agent/tracer.hpp).
enum class Filter : std::uint8_t { own, everything };

/// A test's JVMTI environment with its event handlers. It lives as long as the process.
class Environment : public Jvmti {
 public:
  struct Handler {
    Filter filter;
    std::function<void(const void*)> action;
  };

  /// The label, if any, starts each line that print() and trace() write.
  static Environment& create(std::string label = "");
  /// In order of creation.
  static std::vector<Environment*> all();

  /// Adds the capabilities, or ends the test as unsupported.
  void require(const CapabilitySet& capabilities) const;

  /// Adds a handler and leaves enabling to the test. An event's handlers run in the order given,
  /// and must all be added before it is enabled.
  template <typename Arguments, typename Action>
  void handle(Action action, Filter filter = Filter::own) {
    add_handler(EventOf<Arguments>::value,
                {filter, [action = std::move(action)](const void* arguments) {
                   action(*static_cast<const Arguments*>(arguments));
                 }});
  }
  /// Adds the handler that writes the event's line.
  void print(Event event);

  /// As handle(), with the event enabled for all threads while the scenario runs.
  template <typename Arguments, typename Action>
  void on(Action action, Filter filter = Filter::own) {
    handle<Arguments>(std::move(action), filter);
    scenario_events_.push_back(EventOf<Arguments>::value);
  }
  /// As print(), with the event enabled for all threads while the scenario runs.
  void trace(Event event);

  void begin_scenario() const;
  void end_scenario() const;

  /// Forgets the environment, whose address the VM may then use again.
  void dispose();

  [[nodiscard]] const std::string& label() const { return label_; }
  [[nodiscard]] const std::vector<Handler>& handlers(Event event) const {
    return handlers_[table_index(event)];
  }

 private:
  explicit Environment(std::string label);
  void add_handler(Event event, Handler handler);

  std::string label_;
  CallbackTable callbacks_{};
  std::array<std::vector<Handler>, std::tuple_size_v<CallbackTable>> handlers_;
  std::vector<Event> scenario_events_;
};

/// The test's first environment, made on first use.
Environment& jvmti();

}  // namespace cts
