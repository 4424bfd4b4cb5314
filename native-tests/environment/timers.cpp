#include <ctime>

#include "testing/cts.hpp"
#include "testing/eventually.hpp"
#include "testing/native_threads.hpp"

namespace {

using Clock = std::function<jlong()>;

Clock system_clock(clockid_t id) {
  return [id] {
    timespec now{};
    clock_gettime(id, &now);
    return jlong{now.tv_sec} * 1'000'000'000 + now.tv_nsec;
  };
}

/// Keeps the thread busy until the clock has passed the time. False if the clock stands still.
bool work_until(const Clock& clock, jlong time) {
  for (int look = 0; look < 5'000'000; ++look) {
    if (clock() - time > 0) {
      return true;
    }
  }
  return false;
}

std::string kind_of(const jvmtiTimerInfo& timer) {
  const bool is_cpu = timer.kind == JVMTI_TIMER_USER_CPU || timer.kind == JVMTI_TIMER_TOTAL_CPU;
  return is_cpu ? "CPU" : timer.kind == JVMTI_TIMER_ELAPSED ? "elapsed" : show(jint{timer.kind});
}

bool are_alike(const jvmtiTimerInfo& left, const jvmtiTimerInfo& right) {
  return left.max_value == right.max_value && left.kind == right.kind &&
         left.may_skip_forward == right.may_skip_forward &&
         left.may_skip_backward == right.may_skip_backward;
}

void check_timer(const std::function<jvmtiTimerInfo()>& describe, const Clock& clock) {
  const jvmtiTimerInfo timer = describe();
  say("kind", kind_of(timer),
      "flags are booleans:", (timer.may_skip_forward | timer.may_skip_backward) <= JNI_TRUE);
  bool is_in_range = true;
  bool keeps_direction = true;
  for (jlong previous = clock(), look = 0; look < 1000; ++look) {
    const jlong now = clock();
    is_in_range &= static_cast<std::uint64_t>(now) <= static_cast<std::uint64_t>(timer.max_value);
    keeps_direction &= now - previous >= 0 || timer.may_skip_backward != JNI_FALSE;
    previous = now;
  }
  say("within its maximum:", is_in_range, "skips back only if it may:", keeps_direction);
  say("advances:", work_until(clock, clock()));
  run_on_native_thread([&] {
    const Attachment attachment("other");
    say("described alike:", are_alike(describe(), timer));
  });
}

/// Whether the clock runs at the reference's rate, to within a factor that tells units apart. It
/// is read at its own ticks, so its resolution does not matter.
bool counts_nanoseconds(const Clock& clock, const Clock& reference) {
  const auto next_tick = [&] {
    const jlong earliest = reference();
    work_until(clock, clock());
    const jlong time = clock();
    return std::array{earliest, time, reference()};
  };
  const auto [earliest_start, start, latest_start] = next_tick();
  work_until(reference, latest_start + 2'000'000);
  const auto [earliest_end, end, latest_end] = next_tick();
  return end - start >= (earliest_end - latest_start) / 30 &&
         end - start <= (latest_end - earliest_start) * 30;
}

jlong elapsed_time() { return jvmti().GetTime(); }
jlong own_cpu_time() { return jvmti().GetCurrentThreadCpuTime(); }
jlong cpu_time_by_null() { return jvmti().GetThreadCpuTime(nullptr); }

}  // namespace

CTS_TEST(elapsed_timer, "GetTime advances as its description says", spec("GetTime"),
         spec("GetTimerInfo"), program("Idle")) {
  static const jvmtiTimerInfo on_load = jvmti().GetTimerInfo();
  say("advances:", work_until(elapsed_time, elapsed_time()));
  test.set_up([] {
    check_timer([] { return jvmti().GetTimerInfo(); }, elapsed_time);
    say("described as in the OnLoad phase:", are_alike(jvmti().GetTimerInfo(), on_load));
    say("counts nanoseconds:", counts_nanoseconds(elapsed_time, system_clock(CLOCK_MONOTONIC)));
  });
}

CTS_TEST(current_thread_timer, "GetCurrentThreadCpuTime advances as its description says",
         spec("GetCurrentThreadCpuTime"), spec("GetCurrentThreadCpuTimerInfo"), program("Idle"),
         expected("cpu_timer")) {
  test.require(Capability::get_current_thread_cpu_time);
  test.set_up([] {
    check_timer([] { return jvmti().GetCurrentThreadCpuTimerInfo(); }, own_cpu_time);
    say("counts nanoseconds:",
        counts_nanoseconds(own_cpu_time, system_clock(CLOCK_THREAD_CPUTIME_ID)));
  });
}

CTS_TEST(thread_timer, "GetThreadCpuTime advances as its description says",
         spec("GetThreadCpuTime"), spec("GetThreadCpuTimerInfo"), program("Idle"),
         expected("cpu_timer")) {
  test.require(Capability::get_thread_cpu_time);
  test.set_up([] {
    check_timer([] { return jvmti().GetThreadCpuTimerInfo(); }, cpu_time_by_null);
    say("counts nanoseconds:",
        counts_nanoseconds(cpu_time_by_null, system_clock(CLOCK_THREAD_CPUTIME_ID)));
  });
}

CTS_TEST(cpu_time_per_thread, "A thread is charged with its own work and not with that of another",
         spec("GetThreadCpuTime"), spec("GetCurrentThreadCpuTime"), program("Idle")) {
  test.require({Capability::get_thread_cpu_time, Capability::get_current_thread_cpu_time});
  test.set_up([] {
    const auto main_thread = global(jvmti().GetCurrentThread());
    const Clock mains_time = [&] { return jvmti().GetThreadCpuTime(main_thread); };
    const jlong before = cpu_time_by_null();
    const jlong own_before = own_cpu_time();
    jlong worked = 0;
    run_on_native_thread([&] {
      const Attachment attachment("worker");
      const jlong seen = mains_time();
      say("sees what main has used:", seen >= before);
      // Main only waits, so the worker overtakes whatever starting it has cost main.
      const jlong start = cpu_time_by_null();
      work_until(cpu_time_by_null, start + 4 * (seen - before) + 2'000'000);
      const Clock lead = [&] { return cpu_time_by_null() - start - 4 * (mains_time() - before); };
      say("overtakes main:", work_until(lead, 0));
      worked = cpu_time_by_null() - start;
    });
    say("its two timers agree on who worked:",
        own_cpu_time() - own_before < cpu_time_by_null() - before + worked / 2);
  });
}

CTS_TEST(virtual_thread_time, "A virtual thread is timed, or else refused as unsupported",
         spec("GetThreadCpuTime"), spec("GetCurrentThreadCpuTime"), since(21)) {
  test.require({Capability::support_virtual_threads, Capability::get_thread_cpu_time,
                Capability::get_current_thread_cpu_time});
  test.at("time", [](Call& call) {
    const Clock by_name = [&] { return jvmti().GetThreadCpuTime(call.object()); };
    for (const Clock& clock : {Clock(own_cpu_time), Clock(cpu_time_by_null), by_name}) {
      const Error error = error_of(clock);
      say(error == Error::NONE ? words("advances:", work_until(clock, clock())) : show(error));
    }
  });
}

CTS_TEST(processors, "There is at least one processor, and as many as the platform reports",
         spec("GetAvailableProcessors"), program("Idle")) {
  say("at least one:", jvmti().GetAvailableProcessors() >= 1);
  test.set_up([] {
    // The number may change at any time, but not each time.
    const auto agree = [] {
      return jvmti().GetAvailableProcessors() == call_java("Idle.processors").bits.i;
    };
    say("as in Java:", eventually(agree, 10));
  });
}
