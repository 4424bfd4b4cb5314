#pragma once

#include "testing/cts.hpp"

inline void trace_breakpoints(Test& test) {
  test.require(Capability::generate_breakpoint_events);
  test.trace(Event::Breakpoint);
}

inline void set_breakpoints(std::string_view method, std::initializer_list<jlocation> locations) {
  for (const jlocation location : locations) {
    jvmti().SetBreakpoint(find_method(method), location);
  }
}

inline void clear_breakpoints(std::string_view method, std::initializer_list<jlocation> locations) {
  for (const jlocation location : locations) {
    jvmti().ClearBreakpoint(find_method(method), location);
  }
}

inline void say_error_of_setting(std::string_view method, jlocation location) {
  say("set", method, location, error_of([&] { set_breakpoints(method, {location}); }));
}

inline void say_error_of_clearing(std::string_view method, jlocation location) {
  say("clear", method, location, error_of([&] { clear_breakpoints(method, {location}); }));
}

/// Lets the scenario call "set" and "clear" with a method's name and a location.
inline void let_scenario_set_breakpoints(Test& test) {
  test.at("set", [](Call& call) { say_error_of_setting(call.text(0), call.integer(1)); });
  test.at("clear", [](Call& call) { say_error_of_clearing(call.text(0), call.integer(1)); });
}
