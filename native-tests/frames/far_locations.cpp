#include "stacks.hpp"

CTS_TEST(far_locations, "Locations are right up to the end of the largest method",
         spec("jvmtiFrameInfo.location"), spec("GetFrameLocation.location_ptr"),
         library("asm.jar")) {
  test.at("look", [] {
    say("callers", jvmti().GetStackTrace(nullptr, 2, 3));
    say("functions that disagree:", dissenters(nullptr, whole_stack(nullptr)));
  });
}
