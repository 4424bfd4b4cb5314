// Narrow faults of Java monitors and raw monitors.
#include <algorithm>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

bool is_class_object(Call& call, jobject object) {
  return type_of(call, object) == "Ljava/lang/Class;";
}

Effect alter_usage(void (*change)(jvmtiMonitorUsage&)) {
  return alter<jvmtiMonitorUsage>("info_ptr", change);
}

CTS_VARIANTS(monitor_faults) {
  using enum Function;
  using enum Event;
  for (const Event event :
       {MonitorContendedEnter, MonitorContendedEntered, MonitorWait, MonitorWaited}) {
    fault(event, "lost-for-class-objects", has_type("object", "Ljava/lang/Class;"), drop);
    fault_for(event, "lost-in", {"virtual-threads", "attached-threads", "daemon-threads"}, drop);
    fault(event, "lost-for-arrays", has_type("object", "["), drop);
    fault(event, "lost-in-second-environment", in_second_environment, drop);
  }
  for (const Event event : {MonitorContendedEnter, MonitorContendedEntered}) {
    fault_for(event, "lost-in", {"synchronized-methods", "native-methods"}, drop);
  }
  for (const Event event : {MonitorWait, MonitorWaited}) {
    fault(event, "stops-after-1000", after(1000), drop);
  }
  fault(MonitorWait, "lost-without-timeout", is<jlong>("timeout", 0), drop);
  fault(MonitorWait, "lost-with-timeout", exceeds<jlong>("timeout", 0), drop);
  fault(MonitorWaited, "lost-on-timeout", is<jboolean>("timed_out", JNI_TRUE), drop);
  fault_for(MonitorWaited, "lost-for", {"interrupted-threads"}, drop);

  fault(GetOwnedMonitorInfo, "omits-class-objects", always,
        omit<jobject>("owned_monitors_ptr", is_class_object));
  for (const auto& [function, count] :
       {std::pair{GetOwnedMonitorInfo, "owned_monitor_count_ptr"},
        {GetOwnedMonitorStackDepthInfo, "monitor_info_count_ptr"}}) {
    fault_for(function, "empty-for",
              {"waiting-threads", "blocked-threads", "sleeping-threads", "suspended-threads",
               "virtual-threads", "other-threads", "callbacks"},
              give<jint>(count, 0));
    fault(function, "gives-at-most-32", always,
          alter<jint>(count, [](jint& owned) { owned = std::min(owned, 32); }));
    fault(function, "empty-after-50", after(50), give<jint>(count, 0));
  }
  fault(GetOwnedMonitorStackDepthInfo, "omits-jni-monitors", always,
        omit<jvmtiMonitorStackDepthInfo>(
            "monitor_info_ptr",
            [](Call&, jvmtiMonitorStackDepthInfo owned) { return owned.stack_depth < 0; }));
  fault_for(GetCurrentContendedMonitor, "null-for",
            {"blocked-threads", "suspended-threads", "virtual-threads"},
            give<jobject>("monitor_ptr", nullptr));
  fault(GetCurrentContendedMonitor, "never-null", always,
        alter<jobject>("monitor_ptr", [](Call& call, jobject& monitor) {
          monitor = monitor != nullptr ? monitor : current_jni()->NewLocalRef(thread_of(call));
        }));
  fault(GetObjectMonitorUsage, "ignores-reentry", always,
        alter_usage([](jvmtiMonitorUsage& usage) { usage.entry_count = usage.entry_count > 0; }));
  fault(GetObjectMonitorUsage, "counts-entries-in-a-byte", always,
        alter_usage([](jvmtiMonitorUsage& usage) { usage.entry_count &= 0xff; }));
  fault(GetObjectMonitorUsage, "swaps-the-lists", always, alter_usage([](jvmtiMonitorUsage& usage) {
          std::swap(usage.waiters, usage.notify_waiters);
          std::swap(usage.waiter_count, usage.notify_waiter_count);
        }));
  fault(GetObjectMonitorUsage, "no-waiters-without-owner", always,
        alter_usage(
            [](jvmtiMonitorUsage& usage) { usage.notify_waiter_count *= usage.owner != nullptr; }));
}

CTS_VARIANTS(raw_monitor_faults) {
  using enum Function;
  const auto monitor = [](Call& call) { return call.in<jrawMonitorID>("monitor"); };
  fault(RawMonitorNotifyAll, "wakes-only-one", always,
        [=](Call& call) { call.answer(real().RawMonitorNotify(call.env(), monitor(call))); });
  fault(RawMonitorNotify, "wakes-all", always,
        [=](Call& call) { call.answer(real().RawMonitorNotifyAll(call.env(), monitor(call))); });
  fault(RawMonitorWait, "timeout-loses-high-bits", always,
        [](Call& call) { call.in<jlong>("millis") &= 0xffff'ffff; });
  fault(RawMonitorEnter, "ignored-on-load", in_phase(JVMTI_PHASE_ONLOAD), drop);
  for (const Function function :
       {RawMonitorEnter, RawMonitorWait, RawMonitorNotify, RawMonitorNotifyAll}) {
    fault(function, "refuses-dead-phase", in_phase(JVMTI_PHASE_DEAD),
          fail_with(Error::WRONG_PHASE));
  }
  fault(RawMonitorExit, "releases-every-entry", &Call::succeeds, [](Call& call) {
    while (call.repeat() == JVMTI_ERROR_NONE) {
    }
  });
  fault(RawMonitorWait, "ignores-timeout", exceeds<jlong>("millis", 0), pass<jlong>("millis", 0));
  fault(RawMonitorWait, "forgets-reentry", &Call::succeeds, [=](Call& call) {
    while (real().RawMonitorExit(call.env(), monitor(call)) == JVMTI_ERROR_NONE) {
    }
    real().RawMonitorEnter(call.env(), monitor(call));
  });
  fault(CreateRawMonitor, "gives-one-monitor-to-all", always,
        alter<jrawMonitorID>("monitor_ptr", [](jrawMonitorID& created) {
          static const jrawMonitorID first = created;
          created = first;
        }));
  fault(
      DestroyRawMonitor, "refuses-its-owner",
      [=](Call& call) {
        return real().RawMonitorNotify(call.env(), monitor(call)) == JVMTI_ERROR_NONE;
      },
      fail_with(Error::NOT_MONITOR_OWNER));
}

}  // namespace
}  // namespace cts::faults
