// Asking for the events that meet in the class Sites.
#pragma once

#include "testing/cts.hpp"

inline void require_events(const std::vector<Event>& events) {
  for (const Event event : events) {
    for (const Capability capability : info(event).capabilities) {
      jvmti().require(capability);
    }
  }
}

/// Does what the event needs in all of Sites, besides being enabled. FramePop is asked for by
/// frame.
inline void request_everywhere(Event event) {
  if (event == Event::FieldAccess) {
    jvmti().SetFieldAccessWatch(find_field("Sites.value"));
  } else if (event == Event::FieldModification) {
    jvmti().SetFieldModificationWatch(find_field("Sites.value"));
  } else if (event == Event::Breakpoint) {
    const std::vector<std::pair<const char*, std::vector<jlocation>>> instructions{
        {"Sites.leaf", {0}},
        {"Sites.copy", {0, 3, 4, 7}},
        {"Sites.rethrow", {0, 1, 2}},
        {"Sites.recover", {0, 1, 4, 5}}};
    for (const auto& [method, locations] : instructions) {
      for (const jlocation location : locations) {
        jvmti().SetBreakpoint(find_method(method), location);
      }
    }
  }
}

/// Calls each method of Sites.
inline void run_tour(jobject tour) { call_java(find_method("Tour.run"), tour); }
