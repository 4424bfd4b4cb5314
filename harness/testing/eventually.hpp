// Waiting for what may never come, by a count and not by a clock.
#pragma once

#include <thread>

namespace cts {

/// Asks until the answer is yes, and lets other threads run in between. False if it never was.
template <typename Condition>
bool eventually(const Condition& holds, int attempts = 2'000'000) {
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (holds()) {
      return true;
    }
    std::this_thread::yield();
  }
  return false;
}

/// Gives other threads many chances to do what they must not.
inline void let_others_run() {
  eventually([] { return false; }, 50);
}

}  // namespace cts
