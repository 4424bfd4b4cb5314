#include "raw.hpp"

CTS_TEST(raw_entered_on_load, "A raw monitor that Agent_OnLoad leaves entered belongs to main",
         spec("RawMonitorEnter")) {
  const auto entered = [](int entries, int exits) {
    jrawMonitorID monitor = jvmti().CreateRawMonitor("early");
    for (int entry = 0; entry < entries; ++entry) {
      jvmti().RawMonitorEnter(monitor);
    }
    for (int exit = 0; exit < exits; ++exit) {
      jvmti().RawMonitorExit(monitor);
    }
    return monitor;
  };
  jvmti().DestroyRawMonitor(entered(2, 0));
  static const std::array monitors{entered(1, 0), entered(3, 1), entered(2, 2)};
  say("an exit too many", jvmti().call<Function::RawMonitorExit>(monitors[2]));
  test.at("exit", [] {
    say("entries", exit_fully(monitors[0]), exit_fully(monitors[1]), exit_fully(monitors[2]));
  });
}
