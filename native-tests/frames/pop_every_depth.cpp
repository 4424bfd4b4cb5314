#include "frame_pops.hpp"

static void notify_every_depth(Vantage vantage) {
  trace_frame_pops(vantage.test());
  vantage.at("look", [](jthread thread, const Call& /*call*/) { notify_own_frames(thread); });
  vantage.test().cold_and_warm();
}

CTS_TEST(
    pop_every_depth,
    "FramePop is sent at the return instruction of each frame that was asked for, at any depth",
    spec("NotifyFramePop"), spec("FramePop"), program("Nested")) {
  notify_every_depth(Vantage::current_thread(test));
}

CTS_TEST(pop_suspended,
         "FramePop can be asked for in the frames of a suspended thread, which then sends it",
         spec("NotifyFramePop.thread"), spec("FramePop.thread"), program("Nested"),
         expected("pop_every_depth"), also_virtual()) {
  notify_every_depth(Vantage::suspended_thread(test));
}

CTS_TEST(pop_below_native, "A native frame between those that were asked for shifts no FramePop",
         spec("NotifyFramePop.depth"), spec("FramePop"), program("CallSites")) {
  notify_every_depth(Vantage::current_thread(test));
}

CTS_TEST(pop_by_exception,
         "FramePop says whether an exception ended the frame, and a frame that catches one is not "
         "popped",
         spec("FramePop.was_popped_by_exception")) {
  notify_every_depth(Vantage::current_thread(test));
}
