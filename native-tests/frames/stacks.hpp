// Writing a stack, and checking that every function presents the same one.
#pragma once

#include <limits>

#include "testing/cts.hpp"
#include "testing/vantage.hpp"

using Frames = std::vector<Location>;

/// More frames than any of these tests has.
constexpr jint frame_limit = 4096;

inline Frames whole_stack(jthread thread) { return jvmti().GetStackTrace(thread, 0, frame_limit); }

inline bool same_frames(const Frames& left, const Frames& right) {
  return std::ranges::equal(left, right, [](Location one, Location other) {
    return one.method == other.method && one.index == other.index;
  });
}

/// At most `limit` frames from the depth on.
inline Frames slice(const Frames& frames, jint depth, jint limit) {
  const auto first = frames.begin() + depth;
  return {first, first + std::min<std::ptrdiff_t>(limit, frames.end() - first)};
}

inline bool is_virtual(jthread thread) {
  return jdk() >= 21 &&
         call_java(find_method("java/lang/Thread.isVirtual"), thread).bits.z == JNI_TRUE;
}

inline std::string frame_line(Location frame) {
  const std::string method = show(frame.method);
  if (method.starts_with("cts/Agent.call")) {
    return words("the agent at", frame.index);
  }
  if (!is_own(frame.method) || method.find("$$Lambda") != std::string::npos) {
    return "<library>";
  }
  return is_traced(frame.method) ? show(frame) : method;
}

/// A line for each frame down to the test's oldest, with one line for a run of library frames.
inline std::vector<std::string> outline(const Frames& frames) {
  std::vector<std::string> lines;
  for (const Location& frame : frames) {
    std::string line = frame_line(frame);
    if (line != "<library>" || lines.empty() || lines.back() != line) {
      lines.push_back(std::move(line));
    }
  }
  if (!lines.empty() && lines.back() == "<library>") {
    lines.pop_back();
  }
  return lines;
}

/// Whether the entry has this thread's handle, state and frames.
inline bool describes(const StackInfo& entry, jthread thread, const Frames& frames) {
  // The calling thread passes through the VM, so it may or may not count as in native code.
  constexpr jint firm_bits = jint{JVMTI_JAVA_LANG_THREAD_STATE_MASK} |
                             JVMTI_THREAD_STATE_SUSPENDED | JVMTI_THREAD_STATE_INTERRUPTED |
                             JVMTI_THREAD_STATE_IN_OBJECT_WAIT | JVMTI_THREAD_STATE_PARKED |
                             JVMTI_THREAD_STATE_SLEEPING;
  return same(entry.thread, thread) && same_frames(entry.frames, frames) &&
         ((entry.state ^ bookkeeping().GetThreadState(thread)) & firm_bits) == 0;
}

/// The functions that disagree with the frames that GetStackTrace gave.
inline std::vector<Function> dissenters(jthread thread, const Frames& frames) {
  std::vector<Function> found;
  const auto expect = [&](Function function, bool agrees) {
    if (!agrees) {
      found.push_back(function);
    }
  };
  expect(Function::GetFrameCount, jvmti().GetFrameCount(thread) == std::ssize(frames));

  Frames one_by_one;
  for (jint depth = 0; depth < std::ssize(frames); ++depth) {
    one_by_one.push_back(jvmti().GetFrameLocation(thread, depth));
  }
  expect(Function::GetFrameLocation, same_frames(one_by_one, frames));

  jthread handle = handle_of(thread);
  const auto is_right = [&](const StackInfo& entry) { return describes(entry, handle, frames); };
  for (const std::vector<jthread>& list : {std::vector{handle}, std::vector{handle, handle}}) {
    expect(Function::GetThreadListStackTraces,
           std::ranges::all_of(jvmti().GetThreadListStackTraces(list, frame_limit), is_right));
  }
  expect(Function::GetAllStackTraces,
         std::ranges::count_if(jvmti().GetAllStackTraces(frame_limit), is_right) ==
             (is_virtual(handle) ? 0 : 1));
  return found;
}

inline void say_stack(jthread thread) {
  const Frames frames = whole_stack(thread);
  for (const std::string& line : outline(frames)) {
    say(line);
  }
  for (const Location& frame : frames) {
    if (bookkeeping().IsMethodNative(frame.method) != (frame.index == -1)) {
      say("wrong for its kind of method:", frame);
    }
  }
  say("functions that disagree:", dissenters(thread, frames));
}

/// Writes the stack at each Agent.call("look").
inline void say_stacks(Vantage vantage) {
  vantage.at("look", [](jthread thread, const Call& /*call*/) { say_stack(thread); });
}
