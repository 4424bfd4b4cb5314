#include "raw.hpp"

static void use_fully(jrawMonitorID monitor) {
  const Section section("vm");
  jvmti().RawMonitorEnter(monitor);
  jvmti().RawMonitorEnter(monitor);
  const Error notify = jvmti().call<Function::RawMonitorNotify>(monitor);
  const Error notify_all = jvmti().call<Function::RawMonitorNotifyAll>(monitor);
  const Error wait = jvmti().call<Function::RawMonitorWait>(monitor, 1);
  say(jvmti().GetPhase(), notify, notify_all, wait, "entries", exit_fully(monitor));
}

CTS_TEST(raw_phases, "A raw monitor works from the VM's start until after its death",
         spec("RawMonitors"), program("Idle")) {
  static jrawMonitorID monitor = jvmti().CreateRawMonitor("lifelong");
  jvmti().handle<VMStart>([](const VMStart&) { use_fully(monitor); });
  jvmti().handle<VMDeath>([](const VMDeath&) { use_fully(monitor); });
  jvmti().enable(Event::VMStart);
  jvmti().enable(Event::VMDeath);
  test.at_unload([] { use_fully(monitor); });
}

CTS_TEST(raw_wait_on_load, "Agent_OnLoad can notify and wait on a raw monitor that it has entered",
         spec("RawMonitorNotify"), spec("RawMonitorNotifyAll"), spec("RawMonitorWait"),
         program("Idle")) {
  use_fully(jvmti().CreateRawMonitor("early"));
}
