#include "frame_pops.hpp"

CTS_TEST(clear_pops,
         "ClearAllFramePops removes every request of the thread, and each can be made again",
         spec("ClearAllFramePops"), since(25), program("Nested")) {
  trace_frame_pops(test);
  test.at("look", [&test] {
    say("with no requests:", error_of([] { jvmti().ClearAllFramePops(nullptr); }));
    notify_own_frames(nullptr);
    jvmti().ClearAllFramePops(nullptr);
    jvmti().NotifyFramePop(nullptr, 4);
    Vantage::running_thread(test).visit([](jthread thread) {
      say("from another thread:", error_of([&] { jvmti().ClearAllFramePops(thread); }));
    });
  });
  test.cold_and_warm();
}
