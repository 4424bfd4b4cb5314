#include "watches.hpp"

CTS_TEST(watch_from_breakpoint,
         "A watch set at a breakpoint fires at that location, and one cleared there does not",
         spec("eventorder"), program("Incrementing")) {
  trace_both_events(test);
  test.require(Capability::generate_breakpoint_events);
  test.set_up([] {
    jvmti().SetBreakpoint(find_method("Counter.increment"), 2);
    jvmti().SetBreakpoint(find_method("Counter.increment"), 7);
  });
  test.trace(Event::Breakpoint);
  test.on<Breakpoint>([](const Breakpoint&) {
    static constexpr std::array changes{
        &Jvmti::SetFieldAccessWatch, &Jvmti::SetFieldModificationWatch,
        &Jvmti::ClearFieldAccessWatch, &Jvmti::ClearFieldModificationWatch};
    static std::size_t hits;
    (jvmti().*changes[hits++ % changes.size()])(find_field("Counter.count"));
  });
  test.cold_and_warm();
}
