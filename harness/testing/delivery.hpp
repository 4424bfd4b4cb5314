// The tests of who gets an event, which are the same for every event that running code causes.
#pragma once

#include <functional>
#include <string>

#include "testing/environment.hpp"

namespace cts {

struct DeliveredEvent {
  /// SingleStep, Breakpoint, FramePop, or a class, field, method, exception or monitor event.
  Event event;
  CapabilitySet capability;
  /// What an environment must do, besides enabling the event, to get it.
  std::function<void(const Environment&)> request = [](const Environment& /*env*/) {};
  /// Leaves out busy_threads, which causes the event a hundred thousand times.
  bool is_costly = false;
};

/// Adds the tests enabling, environments and busy_threads, with the prefix before each name. Their
/// program is the area's class Source, a cts.EventSource. Returns true.
bool add_delivery_tests(const std::string& prefix, const DeliveredEvent& subject);

}  // namespace cts
