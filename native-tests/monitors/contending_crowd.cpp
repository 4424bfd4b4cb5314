#include "monitor_events.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(contending_crowd,
         "Each contender, of any origin, gets its events before and after release",
         spec("MonitorContendedEnter"), spec("MonitorContendedEntered")) {
  static std::atomic<bool> is_released;
  static std::atomic<jint> contenders;
  trace_monitor_events(test);
  offer_thread_control(test);
  test.on<MonitorContendedEnter>([](const MonitorContendedEnter&) {
    say("released:", is_released.load());
    ++contenders;
  });
  test.on<MonitorContendedEntered>(
      [](const MonitorContendedEntered&) { say("released:", is_released.load()); });
  test.at("contenders", [](Call& call) { call.answer(contenders.load()); });
  test.at("releasing", [] { is_released = true; });
}
