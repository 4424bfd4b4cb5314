#include "stacks.hpp"

static void check_windows(jthread thread, const Call& /*call*/) {
  const Frames frames = whole_stack(thread);
  const auto count = static_cast<jint>(frames.size());
  std::vector<std::string> wrong;
  for (jint start = -count; start < count; ++start) {
    for (jint limit = 0; limit <= count + 1; ++limit) {
      if (!same_frames(jvmti().GetStackTrace(thread, start, limit),
                       slice(frames, start < 0 ? count + start : start, limit))) {
        wrong.push_back(words(limit, "from", start));
      }
    }
  }
  say("2 from 1:", jvmti().GetStackTrace(thread, 1, 2));
  say("2 from 7, counted from the bottom:", jvmti().GetStackTrace(thread, 7 - count, 2));
  say("wrong windows:", wrong);
}

CTS_TEST(trace_windows,
         "GetStackTrace honours every start depth, from the top or the bottom, with every limit",
         spec("GetStackTrace.start_depth"), spec("GetStackTrace.count_ptr"), program("CallSites")) {
  test.at("look", [&test](Call& call) {
    check_windows(nullptr, call);
    Vantage::running_thread(test).visit([&](jthread thread) { check_windows(thread, call); });
  });
  test.cold_and_warm();
}
