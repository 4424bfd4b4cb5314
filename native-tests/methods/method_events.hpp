#pragma once

#include "testing/cts.hpp"

inline void require_method_events(Test& test) {
  test.require({Capability::generate_method_entry_events, Capability::generate_method_exit_events});
}

inline void trace_method_events(Test& test) {
  require_method_events(test);
  test.trace(Event::MethodEntry);
  test.trace(Event::MethodExit);
}

inline std::string name_of(jmethodID method) { return jvmti().GetMethodName(method).name; }

/// For a test of another rule, which a VM that reports no native method should still pass.
inline void trace_bytecode_exits(Test& test) {
  test.require(Capability::generate_method_exit_events);
  test.on<MethodExit>([](const MethodExit& event) {
    if (!jvmti().IsMethodNative(event.method)) {
      say(event);
    }
  });
}
