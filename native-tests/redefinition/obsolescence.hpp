// What a change does to the method IDs of the frames on the stack.
#pragma once

#include "changes.hpp"

/// Serves the hand-over "install and compare", which writes a line for each frame of the class,
/// outermost first.
inline void compare_frames_across_changes(Test& test, const Installer& installer) {
  test.at("install and compare", [installer](Call& call) {
    const std::vector<Location> before = jvmti().GetStackTrace(nullptr);
    installer.install(Installer::versions_in(call));
    const std::vector<jmethodID> listed = jvmti().GetClassMethods(call.klass());
    for (auto depth = static_cast<jint>(before.size()) - 1; depth >= 0; --depth) {
      const auto [old_id, location] = before[depth];
      if (std::ranges::count(listed, old_id) == 0) {
        continue;
      }
      const Location now = jvmti().GetFrameLocation(nullptr, depth);
      say(jvmti().GetMethodName(old_id).name,
          jvmti().IsMethodObsolete(now.method) ? "is obsolete" : "is current",
          now.method == old_id ? "" : "under a new ID",
          now.index == location ? "" : "at another location",
          jvmti().IsMethodObsolete(old_id) ? "and its old ID is obsolete" : "");
    }
    if (std::ranges::any_of(listed, [](jmethodID id) { return jvmti().IsMethodObsolete(id); })) {
      say("the class lists an obsolete method");
    }
  });
}
