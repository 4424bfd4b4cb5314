#pragma once

#include "testing/cts.hpp"

inline constexpr std::array monitor_events{Event::MonitorContendedEnter,
                                           Event::MonitorContendedEntered, Event::MonitorWait,
                                           Event::MonitorWaited};

inline void trace_monitor_events(Test& test) {
  test.require(Capability::generate_monitor_events);
  for (const Event event : monitor_events) {
    test.trace(event);
  }
}
