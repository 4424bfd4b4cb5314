#include "frame_pops.hpp"

static Error notify_error(jthread thread, jint depth) {
  return error_of([&] { jvmti().NotifyFramePop(thread, depth); });
}

CTS_TEST(notify_errors,
         "NotifyFramePop refuses a native frame, a missing frame and a running thread, and no "
         "event follows",
         spec("NotifyFramePop"), program("Nested"), also_virtual()) {
  trace_frame_pops(test);
  test.at("look", [&test] {
    say("native:", notify_error(nullptr, 0));
    say("missing:", notify_error(nullptr, jvmti().GetFrameCount(nullptr)),
        notify_error(nullptr, std::numeric_limits<jint>::max()));
    Vantage::running_thread(test).visit(
        [](jthread thread) { say("running:", notify_error(thread, 1)); });
    jvmti().NotifyFramePop(handle_of(nullptr), 5);
  });
}

CTS_TEST(notify_twice, "A second request for a frame brings no second event",
         spec("NotifyFramePop"), program("Nested")) {
  trace_frame_pops(test);
  test.at("look", [] {
    jvmti().NotifyFramePop(nullptr, 3);
    say("again:", notify_error(nullptr, 3));
  });
}
