#include "frame_pops.hpp"

CTS_TEST(pop_per_thread, "FramePop enabled for one thread is sent for that thread alone",
         spec("FramePop"), spec("SetEventNotificationMode.event_thread"), program("Twins"),
         also_virtual()) {
  test.require(Capability::generate_frame_pop_events);
  jvmti().print(Event::FramePop);
  notify_callers(test);
  test.at("choose", [](Call& call) { jvmti().enable(Event::FramePop, call.object(0)); });
}

CTS_TEST(
    clear_pops_per_thread,
    "ClearAllFramePops clears the requests of the suspended thread that it names, and no other's",
    spec("ClearAllFramePops"), since(25), program("Twins"), expected("pop_per_thread"),
    also_virtual()) {
  test.require({Capability::generate_frame_pop_events, Capability::suspend});
  test.trace(Event::FramePop);
  notify_callers(test);
  test.at("choose", [](Call& call) {
    const Suspension suspension(call.object(1));
    jvmti().ClearAllFramePops(call.object(1));
  });
}
