#include "frame_pops.hpp"

CTS_TEST(pop_while_disabled,
         "A request ends with its frame, also if FramePop is disabled at the time",
         spec("NotifyFramePop"), spec("FramePop"), also_virtual()) {
  test.require(Capability::generate_frame_pop_events);
  jvmti().print(Event::FramePop);
  notify_callers(test);
  test.at("enable", [] { jvmti().enable(Event::FramePop); });
  test.at("disable", [] { jvmti().disable(Event::FramePop); });
}
