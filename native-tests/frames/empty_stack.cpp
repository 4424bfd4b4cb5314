#include "stacks.hpp"

CTS_TEST(empty_stack, "A thread that has called no method has an empty stack, which is no error",
         spec("GetFrameCount"), spec("GetStackTrace"), spec("GetFrameLocation"),
         program("CallSites")) {
  test.at("look", [] {
    on_frameless_thread([] {
      say("count", jvmti().GetFrameCount(nullptr));
      say_stack(nullptr);
      say("depth 0:", error_of([] { jvmti().GetFrameLocation(nullptr, 0); }));
    });
  });
}
