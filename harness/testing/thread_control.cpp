#include "testing/thread_control.hpp"

#include <array>
#include <memory>
#include <thread>

#include "agent/names.hpp"
#include "agent/say.hpp"
#include "agent/tracer.hpp"
#include "agent/vm.hpp"
#include "testing/native_threads.hpp"

namespace cts {
namespace {

struct StateFlag {
  jint bit;
  const char* word;
};

constexpr std::array state_flags{StateFlag{JVMTI_THREAD_STATE_ALIVE, "alive"},
                                 StateFlag{JVMTI_THREAD_STATE_TERMINATED, "terminated"},
                                 StateFlag{JVMTI_THREAD_STATE_RUNNABLE, "runnable"},
                                 StateFlag{JVMTI_THREAD_STATE_BLOCKED_ON_MONITOR_ENTER, "blocked"},
                                 StateFlag{JVMTI_THREAD_STATE_WAITING, "waiting"},
                                 StateFlag{JVMTI_THREAD_STATE_WAITING_INDEFINITELY, "indefinitely"},
                                 StateFlag{JVMTI_THREAD_STATE_WAITING_WITH_TIMEOUT, "timed"},
                                 StateFlag{JVMTI_THREAD_STATE_SLEEPING, "sleeping"},
                                 StateFlag{JVMTI_THREAD_STATE_IN_OBJECT_WAIT, "object-wait"},
                                 StateFlag{JVMTI_THREAD_STATE_PARKED, "parked"},
                                 StateFlag{JVMTI_THREAD_STATE_IN_NATIVE, "native"},
                                 StateFlag{JVMTI_THREAD_STATE_SUSPENDED, "suspended"},
                                 StateFlag{JVMTI_THREAD_STATE_INTERRUPTED, "interrupted"}};

void answer_text(Call& call, const std::string& text) { call.answer(new_string(text)); }

std::function<void()> running(jobject scenario) {
  return [held = std::make_shared<Reference<jobject>>(global(scenario))] {
    // The reference must go while the thread is still attached.
    const Reference<jobject> body = std::move(*held);
    call_java(jni()->GetStaticMethodID(find_class("cts/Main"), "runAndReport", "(Lcts/Scenario;)V"),
              nullptr, {static_cast<jobject>(body)});
  };
}

void start_attached(Call& call) {
  Signal attached;
  Reference<jthread> thread;
  std::thread([&, name = call.text(0), body = running(call.object(1))] {
    guarded([&] {
      const Attachment attachment(name);
      thread = global(bookkeeping().GetCurrentThread());
      attached.raise();
      body();
    });
  }).detach();
  attached.await();
  call.answer(jni()->NewLocalRef(thread));
}

void offer_stay_in_native(Test& test) {
  static auto& arrived = *new Signal();
  static auto& may_leave = *new Signal();
  test.at("stay in native", [] {
    arrived.raise();
    may_leave.await();
  });
  test.at("await native", [] { arrived.await(); });
  test.at("leave native", [] { may_leave.raise(); });
}

}  // namespace

std::string state_of(jthread thread) {
  jint state = jvmti().GetThreadState(thread);
  state &=
      ~(JVMTI_THREAD_STATE_VENDOR_1 | JVMTI_THREAD_STATE_VENDOR_2 | JVMTI_THREAD_STATE_VENDOR_3);
  const bool is_current =
      thread == nullptr || same(thread, local(bookkeeping().GetCurrentThread()));
  if (is_current ||
      (state & (JVMTI_THREAD_STATE_WAITING | JVMTI_THREAD_STATE_BLOCKED_ON_MONITOR_ENTER)) != 0) {
    state &= ~JVMTI_THREAD_STATE_IN_NATIVE;
  }
  std::string shown = state == 0 ? "new" : "";
  for (const StateFlag& flag : state_flags) {
    shown = words(shown, (state & flag.bit) != 0 ? flag.word : "");
    state &= ~flag.bit;
  }
  return words(shown, state != 0 ? words("reserved", hex(static_cast<std::uint32_t>(state))) : "");
}

std::string own_threads(const std::vector<jthread>& threads) {
  std::vector<std::string> names;
  for (jthread thread : threads) {
    if (auto name = thread != nullptr ? own_thread_name(thread) : "null") {
      names.push_back(*name);
    }
  }
  return sorted(names);
}

void say_thread_info(jthread thread) {
  const ThreadInfo info = jvmti().GetThreadInfo(thread);
  say(info.name, "priority", info.priority, "daemon", info.is_daemon, "in", info.thread_group,
      "with", info.context_class_loader);
}

void say_thread_lists(jthreadGroup group) {
  std::vector<jthread> traced;
  for (const StackInfo& stack : jvmti().GetAllStackTraces(0)) {
    traced.push_back(stack.thread);
  }
  say("GetAllThreads", own_threads(jvmti().GetAllThreads()));
  say("GetAllStackTraces", own_threads(traced));
  say("GetThreadGroupChildren", own_threads(jvmti().GetThreadGroupChildren(group).threads));
}

void say_self_portrait(const char* moment, jthread thread) {
  say(moment, state_of(thread), "with own frames", own_sites(jvmti().GetStackTrace(thread)));
  say("Java sees", call_java("java/lang/Thread.currentThread"), "alive",
      call_java(find_method("java/lang/Thread.isAlive"), thread));
  say("stored", static_cast<const char*>(jvmti().GetThreadLocalStorage(thread)));
  jvmti().SetThreadLocalStorage(thread, moment);
}

void answer_error(Call& call, const std::function<void()>& action) {
  answer_text(call, show(error_of(action)));
}

void offer_event_control(Test& test, const std::string& name, Event event, Environment& env) {
  const auto thread_of = [](Call& call) {
    return call.objects().empty() ? nullptr : call.object();
  };
  env.print(event);
  test.at("enable " + name, [=, &env](Call& call) { env.enable(event, thread_of(call)); });
  test.at("disable " + name, [=, &env](Call& call) { env.disable(event, thread_of(call)); });
}

void offer_thread_control(Test& test) {
  const auto offer = [&](const std::string& name, void (Jvmti::*function)(jthread) const) {
    test.at(name, [function](Call& call) {
      answer_error(call, [&] { (jvmti().*function)(call.object()); });
    });
  };
  offer("suspend", &Jvmti::SuspendThread);
  offer("resume", &Jvmti::ResumeThread);
  offer("interrupt", &Jvmti::InterruptThread);
  test.at("stop", [](Call& call) {
    answer_error(call, [&] { jvmti().StopThread(call.object(0), call.object(1)); });
  });
  test.at("suspend list",
          [](Call& call) { answer_text(call, show(jvmti().SuspendThreadList(call.objects()))); });
  test.at("resume list",
          [](Call& call) { answer_text(call, show(jvmti().ResumeThreadList(call.objects()))); });
  test.at("state", [](Call& call) { answer_text(call, state_of(call.object())); });
  test.at("start attached", start_attached);
  test.at("start agent",
          [](Call& call) { start_agent_thread(call.object(0), running(call.object(1))); });
  offer_stay_in_native(test);
}

}  // namespace cts
