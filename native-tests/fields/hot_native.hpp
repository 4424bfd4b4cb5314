#pragma once

#include "watches.hpp"

/// The event that HotNative enables in its last call.
inline Event hot_native_event;

inline void watch_inside_hot_native(Test& test, Capability capability, Event event) {
  test.require(capability);
  jvmti().print(event);
  hot_native_event = event;
}
