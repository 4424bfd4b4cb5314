// The native half of SelfSuspension.
#pragma once

#include "control.hpp"
#include "testing/eventually.hpp"
#include "testing/native_threads.hpp"
#include "testing/watchdog.hpp"

/// The action suspends the thread that runs it, and returns its results as text.
inline void offer_self_suspension(Test& test, std::string (*action)(Call&)) {
  static Signal is_ready;
  static Signal may_call;
  static std::atomic<bool> has_returned;
  static bool any_returned_early = false;
  offer_suspension(test);
  test.at("suspend itself", [action](Call& call) {
    has_returned = false;
    is_ready.raise();
    may_call.await();
    const std::string results = action(call);
    has_returned = true;
    say("got", results);
  });
  test.at("resume the caller", [](Call& call) {
    is_ready.await();
    {
      const Watchdog watchdog("resuming the caller");
      may_call.raise();
      eventually([&] { return has_returned || state_of(call.object()).ends_with("suspended"); });
    }
    let_others_run();
    any_returned_early |= has_returned;
    const Watchdog watchdog("resuming the caller");
    jvmti().ResumeThread(call.object());
  });
  test.after([] { say("a call returned before the resumption:", any_returned_early); });
}
