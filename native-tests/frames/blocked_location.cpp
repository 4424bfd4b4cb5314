#include "stacks.hpp"

CTS_TEST(blocked_location,
         "A thread that is blocked on a monitor is at its monitorenter instruction",
         spec("jvmtiFrameInfo.location"), spec("GetFrameLocation.location_ptr")) {
  say_other_stacks(test);
}
