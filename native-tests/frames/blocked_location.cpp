#include "stacks.hpp"

CTS_TEST(blocked_location,
         "A thread that is blocked on a monitor is at its monitorenter instruction",
         spec("jvmtiFrameInfo.location"), spec("GetFrameLocation.location_ptr")) {
  test.at("look at", [](Call& call) { say_stack(call.object()); });
}
