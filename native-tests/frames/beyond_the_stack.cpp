#include "stacks.hpp"

/// Runs the check on the current thread and from another, with the number of frames.
static void check_from_both_sides(Test& test, void (*check)(jthread thread, jint count)) {
  test.at("look", [&test, check] {
    for (const Vantage vantage : {Vantage::current_thread(test), Vantage::running_thread(test)}) {
      vantage.visit([check](jthread thread) { check(thread, jvmti().GetFrameCount(thread)); });
    }
  });
}

CTS_TEST(location_beyond_stack,
         "GetFrameLocation gives NO_MORE_FRAMES from the depth that equals the frame count",
         spec("GetFrameLocation"), program("CallSites")) {
  check_from_both_sides(test, [](jthread thread, jint count) {
    std::vector<Error> errors;
    for (const jint depth :
         {count - 1, count, count + 1, 0x10000, std::numeric_limits<jint>::max()}) {
      errors.push_back(error_of([&] { jvmti().GetFrameLocation(thread, depth); }));
    }
    say("from the oldest frame on:", errors);
  });
}

CTS_TEST(start_beyond_stack, "GetStackTrace refuses a start depth that lies outside the stack",
         spec("GetStackTrace.start_depth"), program("CallSites"), recommended()) {
  check_from_both_sides(test, [](jthread thread, jint count) {
    using Limits = std::numeric_limits<jint>;
    const auto error_from = [&](jint start) {
      return error_of([&] { jvmti().GetStackTrace(thread, start, 4); });
    };
    say("at the count:", error_from(count));
    say("above it:", error_from(count + 1), error_from(Limits::max()));
    say("below its negative:", error_from(-count - 1), error_from(Limits::min() + 1));
  });
}
