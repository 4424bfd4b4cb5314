// The threads of an observed program.
#pragma once

#include <jvmti.h>

#include <memory>
#include <string>

#include "observer/observer.hpp"

namespace cts {

struct ObservedThread {
  /// Describes the current thread.
  ObservedThread();

  /// "thread NAME", with " #2" and so on for later threads of the same name.
  std::string section;
  /// Whether the filter lets it through.
  bool is_chosen;
  /// Whether the program started it. By ThreadEnd it may have left the group that tells.
  bool is_of_program = false;
};

/// The current thread's State, made on first use. It is kept in JVMTI's thread-local storage, which
/// follows a virtual thread from carrier to carrier.
template <typename State>
State& current_state() {
  auto* state = static_cast<State*>(observer().GetThreadLocalStorage(nullptr));
  if (state == nullptr) {
    state = new State();
    observer().SetThreadLocalStorage(nullptr, state);
  }
  return *state;
}

template <typename State>
void forget_current_state() {
  const std::unique_ptr<State> state(
      static_cast<State*>(observer().GetThreadLocalStorage(nullptr)));
  observer().SetThreadLocalStorage(nullptr, nullptr);
}

}  // namespace cts
