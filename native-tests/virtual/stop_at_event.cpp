#include "control.hpp"

CTS_TEST(stop_at_event, "StopThread works on a virtual thread that is suspended at an event",
         spec("StopThread.thread"), since(21)) {
  offer_virtual_threads(test);
  test.require(
      {Capability::suspend, Capability::signal_thread, Capability::generate_breakpoint_events});
  test.before([] { jvmti().SetBreakpoint(find_method("StopAtEvent.meetBreakpoint"), 0); });
  test.on<Breakpoint>(
      [](const Breakpoint& event) { jvmti().call<Function::SuspendThread>(event.thread); });
}
