// Showing the events that a change causes on its own thread.
#pragma once

#include "changes.hpp"

/// Serves the hand-over "install and listen", during which the events are written.
inline void listen_during_changes(Test& test, const Installer& installer,
                                  const std::vector<Event>& events) {
  for (const Event event : events) {
    jvmti().print(event);
  }
  test.at("install and listen", [=](Call& call) {
    for (const Event event : events) {
      jvmti().enable(event);
    }
    installer.install(Installer::versions_in(call));
    for (const Event event : events) {
      jvmti().disable(event);
    }
  });
}
