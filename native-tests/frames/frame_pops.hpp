// Asking for FramePop events, and writing them with the location that they are sent at.
#pragma once

#include "stacks.hpp"

inline void say_frame_pop(const FramePop& event) {
  const Location top = jvmti().GetFrameLocation(nullptr, 0);
  say(event, top.method == event.method ? '@' + show(top.index) : words("in", top));
  if (const auto wrong = dissenters(nullptr, whole_stack(nullptr)); !wrong.empty()) {
    say("in the callback, these functions disagree:", wrong);
  }
}

inline void trace_frame_pops(Test& test) {
  test.require(Capability::generate_frame_pop_events);
  test.on<FramePop>(say_frame_pop);
}

/// Asks for the pop of each of the test's own frames that is neither native nor run().
inline void notify_own_frames(jthread thread) {
  jint depth = 0;
  for (const Location& frame : whole_stack(thread)) {
    if (is_traced(frame.method) && frame.index >= 0) {
      jvmti().NotifyFramePop(thread, depth);
    }
    ++depth;
  }
}

/// Agent.call("notify") asks for the pop of its caller's frame.
inline void notify_callers(Test& test) {
  test.at("notify", [] { jvmti().NotifyFramePop(nullptr, 1); });
}
