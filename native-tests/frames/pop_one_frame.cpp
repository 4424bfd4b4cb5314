#include "frame_pops.hpp"

CTS_TEST(
    pop_one_frame,
    "A request holds for one frame: not for others of its method, nor for the next at its depth",
    spec("NotifyFramePop"), spec("FramePop"), also_virtual()) {
  test.require(Capability::generate_frame_pop_events);
  test.trace(Event::FramePop);
  notify_callers(test);
}
