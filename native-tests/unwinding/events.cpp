#include "unwinding.hpp"

/// Traces everything, and unwinds at the first step to the addition in the callee. Both frames have
/// a request for FramePop by then, and there are breakpoints at the call and after the addition.
static void trace_unwinding(Test& test, Unwinding unwinding) {
  static bool is_due = false;
  test.require({unwinding.capability, Capability::generate_single_step_events,
                Capability::generate_breakpoint_events, Capability::generate_method_entry_events,
                Capability::generate_method_exit_events, Capability::generate_frame_pop_events});
  for (const Event event : {Event::SingleStep, Event::Breakpoint, Event::MethodEntry,
                            Event::MethodExit, Event::FramePop}) {
    test.trace(event);
  }
  test.set_up([] {
    jvmti().SetBreakpoint(find_method("Stepped.caller"), 1);
    jvmti().SetBreakpoint(find_method("Stepped.callee"), 3);
  });
  test.before([] { is_due = true; });
  test.on<SingleStep>(
      [unwinding, vantage = Vantage::suspended_thread(test)](const SingleStep& event) {
        if (event.location == 2 && std::exchange(is_due, false)) {
          jvmti().NotifyFramePop(nullptr, 0);
          jvmti().NotifyFramePop(nullptr, 1);
          say("unwinding");
          vantage.visit([&](jthread thread) { unwinding.attempt(thread, 40); });
        }
      });
  test.cold_and_warm(10);
}

CTS_TEST(pop_events,
         "PopFrame sends no event and ends the frame's request for one; the next step is the call",
         spec("PopFrame"), spec("FramePop"), spec("MethodExit"), spec("SingleStep"),
         program("Stepped"), also_virtual()) {
  trace_unwinding(test, popping);
}

CTS_TEST(return_events,
         "A forced return sends the events of a normal one, and the next step follows the call",
         spec("ForceEarlyReturn"), spec("FramePop"), spec("MethodExit"), spec("SingleStep"),
         program("Stepped"), also_virtual()) {
  trace_unwinding(test, returning);
}
