#include <limits>

#include "breakpoints.hpp"

CTS_TEST(duplicate_and_absent,
         "An instruction has at most one breakpoint, and only one that is set can be cleared",
         spec("SetBreakpoint"), spec("ClearBreakpoint")) {
  trace_breakpoints(test);
  let_scenario_set_breakpoints(test);
}

static void refuse_locations(Test& test, std::vector<std::pair<std::string, jlocation>> places) {
  test.require(Capability::generate_breakpoint_events);
  test.set_up([invalid = std::move(places)] {
    for (const auto& [method, location] : invalid) {
      say_error_of_setting(method, location);
      say_error_of_clearing(method, location);
    }
  });
}

CTS_TEST(outside_method, "A location outside the method's code is invalid", spec("SetBreakpoint"),
         spec("ClearBreakpoint"), recommended(), program("Bodiless")) {
  refuse_locations(test, {{"Code.triple", -1},
                          {"Code.triple", 6},
                          {"Code.triple", 0x1'0000},
                          {"Code.triple", 0x1'0000'0000},
                          {"Code.triple", std::numeric_limits<jlocation>::min()}});
}

CTS_TEST(inside_instruction, "The index of an operand is not a valid location",
         spec("SetBreakpoint"), spec("ClearBreakpoint"), recommended(), program("Bodiless")) {
  refuse_locations(test, {{"Code.triple", 2}});
}

CTS_TEST(bodiless, "A native or abstract method has no place for a breakpoint",
         spec("SetBreakpoint"), recommended()) {
  test.require(Capability::generate_breakpoint_events);
  test.set_up([] {
    for (const char* method : {"Bodiless.inNativeCode", "Bodiless$Declaring.declared"}) {
      for (const jlocation location : {-1, 0}) {
        say(method, location,
            "is refused:", error_of([&] { set_breakpoints(method, {location}); }) != Error::NONE);
      }
    }
  });
}
