#pragma once

#include <atomic>

#include "testing/test.hpp"

namespace cts {

/// Runs the action once, between Agent_OnLoad and VMStart. No event is sure to come then, so the
/// test is unsupported on a VM that binds no native method so early.
inline void in_primordial_phase(Test& test, const Test::Action& action) {
  static std::atomic<bool> has_started;
  static std::atomic_flag has_run;
  Environment& clock = Environment::create();
  clock.require(Capability::generate_native_method_bind_events);
  clock.handle<VMStart>([](const VMStart&) { has_started = true; });
  clock.handle<NativeMethodBind>(
      [action](const NativeMethodBind&) {
        if (!has_started && !has_run.test_and_set()) {
          action();
        }
      },
      Filter::everything);
  clock.enable(Event::VMStart);
  clock.enable(Event::NativeMethodBind);
  test.set_up([] {
    if (!has_run.test()) {
      unsupported("the JVM binds no native method in the primordial phase");
    }
  });
}

}  // namespace cts
