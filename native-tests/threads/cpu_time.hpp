#pragma once

#include <ctime>
#include <functional>

#include "testing/cts.hpp"
#include "testing/eventually.hpp"

/// How often a check of a CPU timer is tried before it counts as failed.
constexpr int cpu_rounds = 100;
/// The nanoseconds of work in one round.
constexpr jlong cpu_burst = 1'000'000;

/// What the operating system has counted for the current thread.
inline jlong system_cpu_time() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

/// Works in user mode until the timer has advanced by so much. Fails if it will not.
inline void work_until_advanced(const std::function<jlong()>& timer, jlong nanos = 1) {
  const jlong start = timer();
  for (int turn = 0; timer() - start < nanos; ++turn) {
    if (turn == 50'000) {
      throw Failure("the timer does not advance");
    }
    for (std::atomic<int> work = 0; work < 2'000;) {
      ++work;
    }
  }
}
