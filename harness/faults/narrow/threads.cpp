// Narrow faults of thread events, thread functions, groups and CPU timers.
#include <ctime>
#include <memory>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

void define_life_faults(Event event) {
  fault_for(event, "lost-for", {"daemon-threads", "attached-threads", "thread-subclasses"}, drop);
  fault_for(event, "sent-twice-for", {"attached-threads", "daemon-threads"}, twice);
  fault(event, "stops-after-50", after(50), drop);
  const auto agent_thread = std::make_shared<std::atomic<jint>>();
  fault(
      event, "lost-for-agent-threads",
      [=](Call& call) { return hash_of(call, thread_of(call)) == *agent_thread; }, drop)
      .also(Function::RunAgentThread, always,
            [=](Call& call) { *agent_thread = hash_of(call, thread_of(call)); });
}

/// Has a virtual thread's event reach the callback for platform threads too.
Effect also_send_as(Event event) {
  return [event](Call& call) {
    if (void* callback = call.environment().callbacks[table_index(event)]) {
      reinterpret_cast<jvmtiEventThreadStart>(callback)(call.env(), current_jni(), thread_of(call));
    }
  };
}

CTS_VARIANTS(thread_event_faults) {
  define_life_faults(Event::ThreadStart);
  define_life_faults(Event::ThreadEnd);
  fault_for(Event::ThreadStart, "lost-for", {"main-thread"}, drop);
  fault_for(Event::ThreadEnd, "lost-for", {"interrupted-threads"}, drop);
  for (const Event event : {Event::VirtualThreadStart, Event::VirtualThreadEnd}) {
    fault(event, "stops-after-50", after(50), drop);
  }
  fault(Event::VirtualThreadStart, "also-sends-ThreadStart", always,
        also_send_as(Event::ThreadStart));
  fault(Event::VirtualThreadEnd, "also-sends-ThreadEnd", always, also_send_as(Event::ThreadEnd));
}

CTS_VARIANTS(thread_state_faults) {
  const Function get = Function::GetThreadState;
  const std::initializer_list<std::pair<std::string, jint>> bits{
      {"terminated", JVMTI_THREAD_STATE_TERMINATED},
      {"runnable", JVMTI_THREAD_STATE_RUNNABLE},
      {"blocked", JVMTI_THREAD_STATE_BLOCKED_ON_MONITOR_ENTER},
      {"waiting", JVMTI_THREAD_STATE_WAITING},
      {"waiting-indefinitely", JVMTI_THREAD_STATE_WAITING_INDEFINITELY},
      {"waiting-with-timeout", JVMTI_THREAD_STATE_WAITING_WITH_TIMEOUT},
      {"sleeping", JVMTI_THREAD_STATE_SLEEPING},
      {"in-object-wait", JVMTI_THREAD_STATE_IN_OBJECT_WAIT},
      {"parked", JVMTI_THREAD_STATE_PARKED},
      {"suspended", JVMTI_THREAD_STATE_SUSPENDED},
      {"interrupted", JVMTI_THREAD_STATE_INTERRUPTED},
      {"in-native", JVMTI_THREAD_STATE_IN_NATIVE}};
  for (const auto& [name, bit] : bits) {
    fault(get, "never-" + name, always, clear_bits("thread_state_ptr", bit));
  }
  fault_for(get, "runnable-for", {"unstarted-threads", "virtual-threads"},
            give<jint>("thread_state_ptr", JVMTI_THREAD_STATE_ALIVE | JVMTI_THREAD_STATE_RUNNABLE));
  fault(get, "suspension-hides-waiting", kind("suspended-threads"),
        clear_bits("thread_state_ptr", JVMTI_THREAD_STATE_WAITING));
}

CTS_VARIANTS(thread_function_faults) {
  using enum Function;
  for (const Function function :
       {GetThreadState, GetThreadInfo, GetOwnedMonitorInfo, GetOwnedMonitorStackDepthInfo,
        GetCurrentContendedMonitor, SetThreadLocalStorage, GetThreadLocalStorage, GetStackTrace,
        GetFrameCount, GetFrameLocation, NotifyFramePop, GetLocalInt, GetLocalObject,
        GetLocalInstance, SetLocalInt, GetThreadCpuTime}) {
    fault(function, "acts-on-current-thread", on_another_thread, pass<jthread>("thread", nullptr));
    fault(function, "refuses-null-thread", is_null("thread"), fail_with(Error::INVALID_THREAD));
    if (function != GetThreadCpuTime) {
      fault_for(function, "refuses", {"virtual-threads"}, fail_with(Error::INVALID_THREAD));
    }
  }
  fault_for(GetThreadInfo, "refuses", {"unstarted-threads", "ended-threads"},
            fail_with(Error::THREAD_NOT_ALIVE));
  fault(GetThreadInfo, "name-is-cut-at-non-ascii", always,
        alter<jvmtiThreadInfo>("info_ptr", [](jvmtiThreadInfo& thread) {
          for (char* letter = thread.name; *letter != 0; ++letter) {
            *letter = (*letter & 0x80) != 0 ? '\0' : *letter;
          }
        }));
  fault(GetThreadInfo, "priority-is-always-normal", always,
        alter<jvmtiThreadInfo>("info_ptr", [](jvmtiThreadInfo& thread) { thread.priority = 5; }));

  const auto is_daemon = [](Call& call, jthread thread) {
    jvmtiThreadInfo details{};
    real().GetThreadInfo(call.env(), thread, &details);
    return details.is_daemon != JNI_FALSE;
  };
  const auto in_state = [](jint state) {
    return [state](Call& call, jthread thread) { return (state_of(call, thread) & state) != 0; };
  };
  for (const Function function : {GetAllThreads, GetThreadGroupChildren}) {
    fault(function, "omits-daemons", always, omit<jthread>("threads_ptr", is_daemon));
    fault(function, "omits-waiting-threads", always,
          omit<jthread>("threads_ptr", in_state(JVMTI_THREAD_STATE_WAITING)));
  }
  fault(GetAllThreads, "omits-suspended-threads", always,
        omit<jthread>("threads_ptr", in_state(JVMTI_THREAD_STATE_SUSPENDED)));
  fault(GetAllThreads, "includes-current-virtual-thread", kind("virtual-threads"),
        edit("threads_ptr",
             [](Call& call, Elements& threads) {
               element_as<jthread>(threads.emplace_back(sizeof(jthread), '\0')) = thread_of(call);
             }))
      .since(21);
  fault(RunAgentThread, "priority-is-always-normal", unless(exceeds<jint>("priority", 10)),
        [](Call& call) { call.in<jint>("priority") = call.in<jint>("priority") < 1 ? 0 : 5; });
  fault(SetThreadLocalStorage, "cannot-clear", is_null("data"), drop);
}

CTS_VARIANTS(thread_control_faults) {
  using enum Function;
  fault_for(SuspendThread, "ignored-for", {"waiting-threads", "blocked-threads", "virtual-threads"},
            drop);
  fault(SuspendThread, "ignored-for-current-thread", unless(on_another_thread), drop);
  fault_for(ResumeThread, "ignored-for", {"virtual-threads"}, drop);
  fault_for(InterruptThread, "ignored-for",
            {"waiting-threads", "sleeping-threads", "parked-threads", "virtual-threads"}, drop);
  fault(InterruptThread, "ignored-for-running-threads", thread_has(JVMTI_THREAD_STATE_RUNNABLE),
        drop);
  fault_for(StopThread, "ignored-for", {"waiting-threads", "suspended-threads"}, drop);
  fault(StopThread, "only-interrupts", always,
        [](Call& call) { call.answer(real().InterruptThread(call.env(), thread_of(call))); });
  for (const Function function : {SuspendThreadList, ResumeThreadList}) {
    fault(function, "results-hide-errors", always,
          alter_each<jvmtiError>("results", [](jvmtiError& result) { result = JVMTI_ERROR_NONE; }));
  }
  for (const Function function : {SuspendAllVirtualThreads, ResumeAllVirtualThreads}) {
    fault(function, "ignores-exceptions", exceeds<jint>("except_count", 0),
          pass<jint>("except_count", 0));
  }
}

/// Handles the threads of a list one by one, and leaves the rest alone after the first error.
Effect stop_at_first_error(Function single) {
  return [single](Call& call) {
    const auto act = single == Function::SuspendThread ? real().SuspendThread : real().ResumeThread;
    jvmtiError result = JVMTI_ERROR_NONE;
    for (jint index = 0; index < call.in<jint>("request_count"); ++index) {
      if (result == JVMTI_ERROR_NONE) {
        result = act(call.env(), call.in<const jthread*>("request_list")[index]);
      }
      call.in<jvmtiError*>("results")[index] = result;
    }
    call.answer(Error::NONE);
  };
}

CTS_VARIANTS(suspension_faults) {
  using enum Function;
  const Condition has_several = exceeds<jint>("request_count", 1);
  fault(SuspendThreadList, "stops-at-first-error", has_several, stop_at_first_error(SuspendThread));
  fault(ResumeThreadList, "stops-at-first-error", has_several, stop_at_first_error(ResumeThread));
  for (const Function function : {SuspendThreadList, ResumeThreadList}) {
    fault(function, "takes-only-255-threads", exceeds<jint>("request_count", 255),
          pass<jint>("request_count", 255));
  }
  for (const Function function : {SuspendAllVirtualThreads, ResumeAllVirtualThreads}) {
    fault(function, "takes-only-255-exceptions", exceeds<jint>("except_count", 255),
          pass<jint>("except_count", 255));
  }
  fault(SuspendThread, "ignored-after-100", after(100), drop);
  fault(SuspendThread, "ignored-in-native", thread_has(JVMTI_THREAD_STATE_IN_NATIVE), drop);
  fault(SuspendThread, "ignored-in-callbacks", inside_callback, drop);
  fault(SuspendThread, "toggles", kind("suspended-threads"), [](Call& call) {
    real().ResumeThread(call.env(), thread_of(call));
    call.answer(Error::THREAD_SUSPENDED);
  });
  for (const Function function : {InterruptThread, StopThread}) {
    fault(function, "also-resumes", kind("suspended-threads"), [](Call& call) {
      call.proceed();
      real().ResumeThread(call.env(), thread_of(call));
    });
    fault(function, "ignored-for-current-thread", unless(on_another_thread), drop);
  }
}

Effect read_system_clock(clockid_t clock) {
  return alter<jlong>("nanos_ptr", [clock](jlong& nanos) {
    timespec now{};
    clock_gettime(clock, &now);
    nanos = now.tv_sec * 1'000'000'000 + now.tv_nsec;
  });
}

CTS_VARIANTS(cpu_timer_faults) {
  using enum Function;
  for (const Function timer : {GetCurrentThreadCpuTime, GetThreadCpuTime}) {
    fault(timer, "counts-whole-process", always, read_system_clock(CLOCK_PROCESS_CPUTIME_ID));
    fault(timer, "counts-elapsed-time", always, read_system_clock(CLOCK_MONOTONIC));
    fault(timer, "is-zero-for-virtual-threads", kind("virtual-threads"),
          [](Call& call) {
            call.out<jlong>("nanos_ptr") = 0;
            call.answer(Error::NONE);
          })
        .since(21)
        .on_result(std::nullopt);
  }
}

}  // namespace
}  // namespace cts::faults
