// The capabilities that inspect or steer a thread.
#include "demonstration.hpp"

namespace {

/// Runs the action on the thread that is in Spinning.spin, while that is suspended.
void steer_spinner(Test& test, void (*steer)(jthread)) {
  test.require(Capability::suspend);
  test.at("spinning", [steer](Call& call) {
    jvmti().SuspendThread(call.object());
    guarded([&] { steer(call.object()); });
    jvmti().ResumeThread(call.object());
  });
}

void show_that_time_passes(Test& test, jlong (*cpu_time)()) {
  test.set_up([cpu_time] {
    const jlong first = cpu_time();
    say("CPU time advances:", eventually([&] { return cpu_time() > first; }));
  });
}

}  // namespace

CTS_DEMONSTRATION(get_owned_monitor_info, "A thread's monitor is listed", program("Contending")) {
  test.at("contended", [] { say("owns", jvmti().GetOwnedMonitorInfo(nullptr)); });
}

CTS_DEMONSTRATION(get_owned_monitor_stack_depth_info, "A thread's monitor is listed with its frame",
                  program("Contending")) {
  test.at("contended", [] {
    for (const auto& owned : jvmti().GetOwnedMonitorStackDepthInfo(nullptr)) {
      say("owns", owned.monitor, "at depth", owned.stack_depth);
    }
  });
}

CTS_DEMONSTRATION(get_current_contended_monitor, "A blocked thread's monitor is named",
                  program("Contending")) {
  test.at("contended", [](Call& call) {
    // The thread's state may change a moment before the monitor is recorded.
    eventually([&] { return jvmti().GetCurrentContendedMonitor(call.object(1)) != nullptr; });
    say("contends for", jvmti().GetCurrentContendedMonitor(call.object(1)));
  });
}

CTS_DEMONSTRATION(get_monitor_info, "A monitor's owner is named", program("Contending")) {
  test.at("contended", [](Call& call) {
    const MonitorUsage usage = jvmti().GetObjectMonitorUsage(call.object());
    say("owned by", usage.owner, "with entry count", usage.entry_count);
  });
}

CTS_DEMONSTRATION(access_local_variables, "A local variable can be read and written",
                  program("InFrame")) {
  test.at("in frame", [] {
    say("local", jvmti().GetLocalInt(nullptr, 1, 1));
    jvmti().SetLocalInt(nullptr, 1, 1, -7);
  });
}

CTS_DEMONSTRATION(signal_thread, "An interrupt reaches the thread", program("InFrame")) {
  test.at("in frame", [] {
    jvmti().InterruptThread(jvmti().GetCurrentThread());
    say("interrupted", call_java("java/lang/Thread.interrupted"));
  });
}

CTS_DEMONSTRATION(suspend, "A suspended thread stands still until it is resumed",
                  program("Turning")) {
  test.at("turning", [](Call& call) {
    const auto turns = [] { return call_java("Turning.turns").bits.j; };
    jvmti().SuspendThread(call.object());
    const jlong when_suspended = turns();
    let_others_run();
    say("moved while suspended:", turns() != when_suspended);
    jvmti().ResumeThread(call.object());
  });
}

CTS_DEMONSTRATION(pop_frame, "A popped method is called again", program("Spinning")) {
  steer_spinner(test, [](jthread thread) { jvmti().PopFrame(thread); });
}

CTS_DEMONSTRATION(force_early_return, "A method returns the value that is forced on it",
                  program("Spinning")) {
  steer_spinner(test, [](jthread thread) { jvmti().ForceEarlyReturnInt(thread, 42); });
}

CTS_DEMONSTRATION(get_current_thread_cpu_time, "The current thread's CPU time advances",
                  program("Doubling")) {
  show_that_time_passes(test, [] { return jvmti().GetCurrentThreadCpuTime(); });
}

CTS_DEMONSTRATION(get_thread_cpu_time, "A thread's CPU time advances", program("Doubling")) {
  show_that_time_passes(test, [] { return jvmti().GetThreadCpuTime(nullptr); });
}
