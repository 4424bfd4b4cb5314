#pragma once

#include "testing/cts.hpp"

/// The native half of the class ThreadFilter.
template <typename Arguments>
void offer_thread_filter(Test& test) {
  static thread_local bool has_event;
  jvmti().handle<Arguments>([](const Arguments&) { has_event = true; });
  // A VM that refuses the thread shows it by the missing event.
  test.at("enable", [](Call& call) {
    error_of([&] { jvmti().enable(EventOf<Arguments>::value, call.object()); });
  });
  test.at("has event", [](Call& call) { call.answer(std::exchange(has_event, false)); });
}
