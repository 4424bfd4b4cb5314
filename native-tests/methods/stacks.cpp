#include "method_events.hpp"

CTS_TEST(locations, "The top frame is at the first instruction on entry, and at the return on exit",
         spec("MethodEntry"), spec("MethodExit")) {
  require_method_events(test);
  test.on<MethodEntry>([](const MethodEntry& event) {
    say("entry", own_sites(jvmti().GetStackTrace(event.thread)));
  });
  test.on<MethodExit>(
      [](const MethodExit& event) { say("exit", own_sites(jvmti().GetStackTrace(event.thread))); });
  test.cold_and_warm();
}

/// Counts the events of the method called descend, which returns the number of its frames.
static void count_descent(Test& test) {
  struct Counts {
    jint entries;
    jint in_order;
    jint thrown;
  };
  static Counts counts{};
  require_method_events(test);
  test.on<MethodEntry>([](const MethodEntry& /*event*/) { ++counts.entries; });
  test.on<MethodExit>([](const MethodExit& event) {
    if (event.was_popped_by_exception != JNI_FALSE) {
      ++counts.thrown;
    } else if (event.return_value.i == counts.in_order + 1) {
      ++counts.in_order;
    }
  });
  test.at("report", [] {
    say("entries", counts.entries, "returns in order", counts.in_order, "popped by exception",
        counts.thrown);
    counts = {};
  });
  test.at("compare", [] {
    say("entered", counts.entries > 0, "and not popped by exception",
        counts.entries - counts.thrown);
  });
}

CTS_TEST(deep_recursion, "Each frame of a deep recursion is entered once and left once",
         spec("MethodEntry"), spec("MethodExit"), also_virtual()) {
  count_descent(test);
  test.cold_and_warm(10);
}

CTS_TEST(stack_overflow, "A stack overflow pops exactly the frames that were entered",
         spec("MethodEntry"), spec("MethodExit.was_popped_by_exception")) {
  count_descent(test);
}

CTS_TEST(mid_method, "Frames that are active when the events are enabled report their exits",
         spec("MethodExit"), spec("SetEventNotificationMode"), also_virtual()) {
  require_method_events(test);
  for (const Event event : {Event::MethodEntry, Event::MethodExit}) {
    jvmti().print(event);
  }
  test.at("enable", [](Call& call) {
    const auto set =
        call.value().bits.z != JNI_FALSE ? &Environment::enable : &Environment::disable;
    for (const Event event : {Event::MethodEntry, Event::MethodExit}) {
      (jvmti().*set)(event, jvmti().GetCurrentThread());
    }
  });
  test.cold_and_warm();
}

CTS_TEST(across_blocking,
         "A frame whose thread contends, yields, parks and waits is entered once and left once",
         spec("MethodEntry"), spec("MethodExit"), also_virtual()) {
  trace_method_events(test);
}
