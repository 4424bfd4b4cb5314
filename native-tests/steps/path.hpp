// Writes the locations that the scenario's one thread passes, a line for each stay in a method.
#pragma once

#include "testing/cts.hpp"

class Path {
 public:
  /// Adds the location of each such event, which the test must enable.
  template <typename Arguments>
  static void record(Test& test) {
    static Path path;
    jvmti().handle<Arguments>(
        [](const Arguments& event) { path.add(event.thread, {event.method, event.location}); });
    test.after([] { path.end_line(); });
  }

 private:
  void add(jthread thread, Location location) {
    // Steps in a bootstrap method have a test of their own.
    if (current_pass() == Pass::warming_up ||
        bookkeeping().GetMethodName(location.method).name == "bootstrap") {
      return;
    }
    if (location.method != method_) {
      end_line();
    }
    line_ = line_.empty() ? show(location) : words(line_, location.index);
    method_ = location.method;
    const Location top = jvmti().GetFrameLocation(thread, 0);
    if (top.method != location.method || top.index != location.index) {
      say("! at", location, "the top frame is", top);
    }
  }

  void end_line() {
    if (!line_.empty()) {
      say(std::exchange(line_, ""));
    }
  }

  jmethodID method_ = nullptr;
  std::string line_;
};

/// Leaves enabling to the test.
inline void record_steps(Test& test) {
  test.require(Capability::generate_single_step_events);
  Path::record<SingleStep>(test);
}

/// Steps while the scenario runs.
inline void trace_steps(Test& test) {
  record_steps(test);
  test.before([] { jvmti().enable(Event::SingleStep); });
  test.after([] { jvmti().disable(Event::SingleStep); });
}
