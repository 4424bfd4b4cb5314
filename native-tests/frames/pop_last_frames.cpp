#include "frame_pops.hpp"

CTS_TEST(
    pop_last_frames,
    "FramePop is sent for frames that return to the VM: an initializer's and a thread's oldest",
    spec("FramePop")) {
  test.require(Capability::generate_frame_pop_events);
  test.trace(Event::FramePop);
  notify_callers(test);
}
