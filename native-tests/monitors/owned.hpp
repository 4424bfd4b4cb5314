// The two functions that list a thread's monitors. Only the monitors that have a name are shown.
#pragma once

#include "testing/cts.hpp"

inline bool is_shown(jobject monitor) { return monitor == nullptr || given_name(monitor); }

inline std::string owned_by(jthread thread) {
  std::vector<jobject> monitors = jvmti().GetOwnedMonitorInfo(thread);
  std::erase_if(monitors, [](jobject monitor) { return !is_shown(monitor); });
  return sorted(monitors);
}

/// Each comes with the method at its depth, since the library's frames above that vary.
inline std::string owned_with_frames_by(jthread thread) {
  std::vector<std::string> shown;
  for (const auto& [monitor, depth] : jvmti().GetOwnedMonitorStackDepthInfo(thread)) {
    if (is_shown(monitor)) {
      const std::string frame = depth == -1
                                    ? "no known frame"
                                    : show(bookkeeping().GetFrameLocation(thread, depth).method);
      shown.push_back(words(monitor, "in", frame.substr(0, frame.find('('))));
    }
  }
  return sorted(shown);
}

using Lister = std::string (*)(jthread);

/// Agent.call("owned", heading, thread) writes the list.
inline void offer_owned(Test& test, Lister lister) {
  test.require(lister == owned_by ? Capability::get_owned_monitor_info
                                  : Capability::get_owned_monitor_stack_depth_info);
  test.at("owned", [lister](Call& call) { say(call.text(0), lister(call.object(1))); });
}
