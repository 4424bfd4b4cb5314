#pragma once

#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

/// Agent.call("owner" / "entering" / "waiting", heading, object) writes that part of the usage.
inline void offer_usage(Test& test) {
  test.require(Capability::get_monitor_info);
  offer_thread_control(test);
  const auto offer = [&](const std::string& name, std::string (*part)(const MonitorUsage&)) {
    test.at(name, [=](Call& call) {
      say(call.text(0), '|', name, part(jvmti().GetObjectMonitorUsage(call.object(1))));
    });
  };
  offer("owner",
        [](const MonitorUsage& usage) { return words(usage.owner, "entries", usage.entry_count); });
  offer("entering", [](const MonitorUsage& usage) { return sorted(usage.waiters); });
  offer("waiting", [](const MonitorUsage& usage) { return sorted(usage.notify_waiters); });
}
