// The two CPU timers, as the current thread reads them. Each check asks whether something holds in
// any of many rounds, so neither the load nor a timer's resolution can change the answer.

#include "cpu_time.hpp"
#include "testing/native_threads.hpp"

namespace {

struct CpuTimer {
  Capability capability;
  Function function;
  jvmtiTimerInfo (*info)();
  jlong (*read)();
};

std::string describe_timer(const jvmtiTimerInfo& info) {
  return words(static_cast<jint>(info.kind), hex(info.max_value), info.may_skip_forward,
               info.may_skip_backward);
}

void check_timer_info(const CpuTimer& timer) {
  const jvmtiTimerInfo info = timer.info();
  say("counts CPU time:", info.kind == JVMTI_TIMER_USER_CPU || info.kind == JVMTI_TIMER_TOTAL_CPU);
  say("has booleans:", info.may_skip_forward <= JNI_TRUE && info.may_skip_backward <= JNI_TRUE);
  work_until_advanced(timer.read);
  say("is within its maximum:",
      static_cast<std::uint64_t>(timer.read()) <= static_cast<std::uint64_t>(info.max_value));
  run_on_native_thread([&] {
    const Attachment attachment("other");
    say("has the same information:", describe_timer(timer.info()) == describe_timer(info));
  });
}

bool keeps_its_direction(const CpuTimer& timer) {
  jlong last = timer.read();
  return timer.info().may_skip_backward != JNI_FALSE || !eventually(
                                                            [&] {
                                                              const jlong before =
                                                                  std::exchange(last, timer.read());
                                                              return last < before;
                                                            },
                                                            cpu_rounds);
}

/// The other units, from microseconds to cycles of a slow clock, are far more than 8 times off.
bool counts_nanoseconds(const CpuTimer& timer) {
  work_until_advanced(timer.read);
  const jlong by_system = system_cpu_time();
  const jlong by_timer = timer.read();
  work_until_advanced(system_cpu_time, cpu_burst);
  work_until_advanced(timer.read);
  const jlong counted = timer.read() - by_timer;
  const jlong used = system_cpu_time() - by_system;
  return counted > used / 8 && counted < used * 8;
}

bool leaves_out_other_threads(const CpuTimer& timer) {
  const jlong before = timer.read();
  run_on_native_thread([] { work_until_advanced(system_cpu_time, cpu_burst); });
  return timer.read() - before < cpu_burst;
}

bool add_cpu_timer_test(const std::string& name, Function info_function, const CpuTimer& timer) {
  return add_test("threads/" + name,
                  words(timer.function, "counts the nanoseconds that its own thread works"),
                  {spec(show(timer.function)), spec(show(info_function)), program("Act"),
                   expected("cpu_timers")},
                  [timer](Test& test) {
                    test.require(timer.capability);
                    test.at("act", [timer] {
                      check_timer_info(timer);
                      say("never goes back unless it may:", keeps_its_direction(timer));
                      say("counts nanoseconds:",
                          eventually([&] { return counts_nanoseconds(timer); }, cpu_rounds));
                      say("leaves out other threads:",
                          eventually([&] { return leaves_out_other_threads(timer); }, cpu_rounds));
                    });
                  });
}

[[maybe_unused]] const bool cpu_timer_tests_are_added =
    add_cpu_timer_test("current_cpu_timer", Function::GetCurrentThreadCpuTimerInfo,
                       {Capability::get_current_thread_cpu_time, Function::GetCurrentThreadCpuTime,
                        [] { return jvmti().GetCurrentThreadCpuTimerInfo(); },
                        [] { return jvmti().GetCurrentThreadCpuTime(); }}) &&
    add_cpu_timer_test("cpu_timer", Function::GetThreadCpuTimerInfo,
                       {Capability::get_thread_cpu_time, Function::GetThreadCpuTime,
                        [] { return jvmti().GetThreadCpuTimerInfo(); },
                        [] { return jvmti().GetThreadCpuTime(nullptr); }});

}  // namespace
