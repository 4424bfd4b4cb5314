#include "stacks.hpp"

CTS_TEST(deep_stack, "No stack function cuts a deep stack short", spec("GetStackTrace"),
         spec("GetFrameCount"), program("Recursion"), also_virtual()) {
  static jint count_at_bottom = 0;
  test.at("bottom", [] {
    const Frames frames = whole_stack(nullptr);
    count_at_bottom = jvmti().GetFrameCount(nullptr);
    say("recursive frames",
        std::ranges::count(frames, find_method("Recursion.descend"), &Location::method));
    say("functions that disagree:", dissenters(nullptr, frames));
    say("the oldest 1050 agree:", same_frames(jvmti().GetStackTrace(nullptr, -1050, frame_limit),
                                              slice(frames, count_at_bottom - 1050, frame_limit)));
  });
  test.at("top",
          [] { say("the count fell by", count_at_bottom - jvmti().GetFrameCount(nullptr)); });
}
