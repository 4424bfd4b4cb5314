#include "breakpoints.hpp"

CTS_TEST(set_and_clear, "A breakpoint fires from when it is set until it is cleared",
         spec("SetBreakpoint"), spec("ClearBreakpoint"), spec("Breakpoint")) {
  trace_breakpoints(test);
  let_scenario_set_breakpoints(test);
  test.cold_and_warm();
}

static void break_in_loop_and_recursion(Test& test) {
  trace_breakpoints(test);
  test.set_up([] {
    set_breakpoints("Code.countDown", {0});
    set_breakpoints("Code.recurse", {11});
  });
  test.before([] { jvmti().ForceGarbageCollection(); });
  test.cold_and_warm(2000);
}

CTS_TEST(every_time, "A breakpoint fires in each round of a loop and each frame of a recursion",
         spec("SetBreakpoint"), spec("Breakpoint")) {
  break_in_loop_and_recursion(test);
}

CTS_TEST(every_time_while_stepping, "Stepping does not keep a breakpoint from firing again",
         spec("SetBreakpoint"), spec("Breakpoint"), program("EveryTime"), expected("every_time")) {
  break_in_loop_and_recursion(test);
  test.require(Capability::generate_single_step_events);
  test.on<SingleStep>([](const SingleStep& /*event*/) {});
}

CTS_TEST(active_frames, "Setting and clearing affect the frames that are already active",
         spec("SetBreakpoint"), spec("ClearBreakpoint"), also_virtual()) {
  trace_breakpoints(test);
  // Only in the cold pass, because setting it would discard the warm pass's compiled code.
  test.set_up([] { set_breakpoints("Code.caller", {4}); });
  test.at("inside", [] {
    if (current_pass() == Pass::cold) {
      clear_breakpoints("Code.caller", {4});
    }
    set_breakpoints("Code.callee", {6});
    set_breakpoints("Code.caller", {5});
  });
  test.after([] {
    clear_breakpoints("Code.callee", {6});
    clear_breakpoints("Code.caller", {5});
  });
  test.cold_and_warm();
}

CTS_TEST(running_loop, "A breakpoint takes effect in a hot loop that another thread is running",
         spec("SetBreakpoint"), also_virtual()) {
  trace_breakpoints(test);
  let_scenario_set_breakpoints(test);
  test.on<Breakpoint>([](const Breakpoint& /*event*/) {
    const Field spinning = find_field("Code.spinning");
    jni()->SetStaticBooleanField(spinning.klass, spinning.id, JNI_FALSE);
  });
}

CTS_TEST(from_callback, "The callback may clear its own breakpoint and set others",
         spec("SetBreakpoint"), spec("ClearBreakpoint"), spec("eventorder")) {
  trace_breakpoints(test);
  test.before([] { set_breakpoints("Code.triple", {1}); });
  test.on<Breakpoint>([](const Breakpoint& event) {
    jvmti().ClearBreakpoint(event.method, event.location);
    if (event.location == 1) {
      set_breakpoints("Code.triple", {0, 4});
    } else if (event.location == 4) {
      set_breakpoints("Code.triple", {4});
    }
  });
  test.after([] { clear_breakpoints("Code.triple", {4}); });
  test.cold_and_warm();
}

CTS_TEST(many, "Hundreds of breakpoints are each set, hit and cleared on their own",
         spec("SetBreakpoint"), spec("ClearBreakpoint")) {
  constexpr jlocation length = 300;
  static jint hits = 0;
  static jlong sum = 0;
  test.require(Capability::generate_breakpoint_events);
  test.on<Breakpoint>([](const Breakpoint& event) {
    ++hits;
    sum += event.location;
  });
  test.at("change", [](Call& call) {
    const auto change = call.text(0) == "set" ? &Jvmti::SetBreakpoint : &Jvmti::ClearBreakpoint;
    jmethodID method = find_method("Idler.idle");
    for (jlocation location = call.integer(1); location < length; location += call.integer(2)) {
      (jvmti().*change)(method, location);
    }
  });
  test.at("report", [] {
    say("hits", std::exchange(hits, 0), "at locations that add up to", std::exchange(sum, 0));
  });
}
