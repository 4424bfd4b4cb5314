#pragma once

#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

inline void trace_start_and_end(Environment& env = jvmti()) {
  env.trace(Event::ThreadStart);
  env.trace(Event::ThreadEnd);
}

/// Java can then call "enable start", "disable end" and so on, with a thread or with nothing.
inline void offer_start_and_end(Test& test) {
  offer_event_control(test, "start", Event::ThreadStart);
  offer_event_control(test, "end", Event::ThreadEnd);
}
