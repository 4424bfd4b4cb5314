#include "watches.hpp"

CTS_TEST(order_at_one_location,
         "A field event follows the entry, step and breakpoint of its location", spec("eventorder"),
         program("Marking"), also_virtual()) {
  trace_both_events(test);
  test.require({Capability::generate_method_entry_events, Capability::generate_method_exit_events,
                Capability::generate_single_step_events, Capability::generate_breakpoint_events});
  watch_classes(test, {"Counter"});
  test.set_up([] {
    jvmti().SetBreakpoint(find_method("Counter.mark"), 0);
    jvmti().SetBreakpoint(find_method("Counter.mark"), 5);
  });
  for (const Event event :
       {Event::MethodEntry, Event::MethodExit, Event::SingleStep, Event::Breakpoint}) {
    test.trace(event);
  }
  test.cold_and_warm(1000);
}
