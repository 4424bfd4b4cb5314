#include "changes.hpp"

CHANGE_TEST(cleared_breakpoints,
            "A change clears the breakpoints of that class only, in changed and unchanged methods",
            spec("SetBreakpoint"), spec("ClearBreakpoint")) {
  test.require(Capability::generate_breakpoint_events);
  test.trace(Event::Breakpoint);
  test.at("set",
          [](Call& call) { jvmti().SetBreakpoint(find_method(call.klass(), call.text(1)), 0); });
  test.at("clear", [](Call& call) {
    say("clearing", call.text(1),
        error_of([&] { jvmti().ClearBreakpoint(find_method(call.klass(), call.text(1)), 0); }));
  });
}
