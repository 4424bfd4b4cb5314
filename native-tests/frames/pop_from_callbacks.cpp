#include "frame_pops.hpp"

CTS_TEST(
    pop_from_callbacks,
    "A request made at MethodEntry holds, and a collection at FramePop leaves the result alone",
    spec("NotifyFramePop"), spec("FramePop"), spec("MethodEntry")) {
  test.require({Capability::generate_frame_pop_events, Capability::generate_method_entry_events});
  test.on<MethodEntry>([](const MethodEntry& event) { jvmti().NotifyFramePop(event.thread, 0); });
  test.trace(Event::FramePop);
  test.on<FramePop>([](const FramePop& event) {
    if (return_type(event.method) == 'L' || event.was_popped_by_exception == JNI_TRUE) {
      jvmti().ForceGarbageCollection();
    }
  });
}

CTS_TEST(pop_in_upcall,
         "A method that a FramePop callback calls has a FramePop of its own, which says how that "
         "method ended",
         spec("FramePop.was_popped_by_exception"), program("PopFromCallbacks")) {
  test.require({Capability::generate_frame_pop_events, Capability::generate_method_entry_events});
  test.on<MethodEntry>([](const MethodEntry& /*event*/) { jvmti().NotifyFramePop(nullptr, 0); });
  test.trace(Event::FramePop);
  test.on<FramePop>([](const FramePop& event) {
    if (return_type(event.method) != 'F') {
      say("upcall gave", call_java("PopFromCallbacks.upcall"));
    }
  });
}

CTS_TEST(pop_steps_out, "A request for the caller that is made in a FramePop callback holds",
         spec("NotifyFramePop"), spec("FramePop"), program("Nested"), expected("pop_every_depth")) {
  trace_frame_pops(test);
  test.at("look", [] { jvmti().NotifyFramePop(nullptr, 1); });
  test.on<FramePop>([](const FramePop& /*event*/) {
    if (is_traced(jvmti().GetFrameLocation(nullptr, 1).method)) {
      jvmti().NotifyFramePop(nullptr, 1);
    }
  });
  test.cold_and_warm();
}
