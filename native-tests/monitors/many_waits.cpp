#include "testing/cts.hpp"

CTS_TEST(many_waits, "No event is lost or repeated in many waits of two threads",
         spec("MonitorWait"), spec("MonitorWaited"), also_virtual()) {
  static std::atomic<jint> begun;
  static std::atomic<jint> ended;
  test.require(Capability::generate_monitor_events);
  test.on<MonitorWait>([](const MonitorWait&) { ++begun; });
  test.on<MonitorWaited>([](const MonitorWaited&) { ++ended; });
  test.at("waits", [](Call& call) {
    say("MonitorWait is off by", begun - call.integer(), "and MonitorWaited by",
        ended - call.integer());
  });
}
