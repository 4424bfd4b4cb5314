// Each way in which a VM ends in good order sends VMDeath, and then calls Agent_OnUnload.
#include <unistd.h>

#include <csignal>

#include "agent/trace_writer.hpp"
#include "testing/cts.hpp"
#include "testing/eventually.hpp"
#include "testing/native_threads.hpp"

namespace {

template <typename... Parts>
void say_of_end(const Parts&... parts) {
  const Section section("end");
  say(parts...);
}

/// For a test in which the program does not get to say so.
void mark_finished() { trace_writer().record("finished"); }

void watch_the_end(Test& test) {
  jvmti().handle<VMDeath>(
      [](const VMDeath& event) { say_of_end(event, "in", jvmti().GetPhase()); });
  jvmti().enable(Event::VMDeath);
  test.at("last words", [] {
    say_of_end("last words");
    mark_finished();
  });
  test.at_unload([] { say_of_end("Agent_OnUnload in", jvmti().GetPhase()); });
}

void watch_failing_start(Test& test) {
  say("Agent_OnLoad in", jvmti().GetPhase());
  for (const Event event : {Event::VMInit, Event::VMDeath}) {
    jvmti().print(event);
    jvmti().enable(event);
  }
  test.set_up([] { say("the program runs"); });
  mark_finished();
}

struct Ending {
  const char* test;
  const char* program;
  const char* cause;
  int status;
  int since = 8;
};

constexpr std::array endings{
    Ending{"end_by_exit", "Endings$Exit", "System.exit", 3},
    Ending{"end_by_halt", "Endings$Halt", "Runtime.halt", 4},
    Ending{"end_by_daemon", "Endings$ExitOfDaemon", "System.exit on a daemon thread", 5},
    Ending{"end_by_virtual_thread", "Endings$ExitOfVirtual", "System.exit on a virtual thread", 6,
           21},
    Ending{"end_by_last_thread", "Endings$LastThread", "The end of a thread that outlives main", 0},
    Ending{"end_after_hook", "Endings$HookAfterReturn", "The end of a shutdown hook", 0},
    Ending{"end_after_hook_of_exit", "Endings$HookAfterExit", "The end of System.exit's hook", 7},
    Ending{"end_by_hook", "Endings$HaltInHook", "Runtime.halt in a shutdown hook", 8}};

[[maybe_unused]] const bool endings_are_added =
    std::ranges::all_of(endings, [](const Ending& ending) {
      return add_test(std::string("lifecycle/") + ending.test,
                      words(ending.cause, "is followed by VMDeath and then Agent_OnUnload"),
                      {spec("VMDeath"), spec("onunload"), program(ending.program),
                       expected("ending"), exit_status(ending.status), since(ending.since)},
                      watch_the_end);
    });

}  // namespace

CTS_TEST(end_by_exception,
         "An exception that leaves main is followed by VMDeath and Agent_OnUnload", spec("VMDeath"),
         spec("onunload"), program("Endings$Return"), expected("ending"), exit_status(1)) {
  watch_the_end(test);
  // The harness catches what a scenario throws, but not what the end of its pass does.
  test.after(
      [] { jni()->ThrowNew(find_class("java/lang/IllegalStateException"), "meant to end main"); });
}

CTS_TEST(end_by_signal, "A request to terminate is followed by VMDeath and Agent_OnUnload",
         spec("VMDeath"), spec("onunload"), recommended(), program("Endings$Signal"),
         expected("ending"), exit_status(128 + SIGTERM)) {
  watch_the_end(test);
  test.at("terminate", [] { kill(getpid(), SIGTERM); });
}

CTS_TEST(end_in_callback,
         "System.exit in the VMInit callback is followed by VMDeath and Agent_OnUnload",
         spec("VMDeath"), spec("VMInit"), program("Idle"), expected("ending"), exit_status(3)) {
  watch_the_end(test);
  jvmti().handle<VMInit>([](const VMInit&) { call_java("Endings.exit", {3}); });
  jvmti().enable(Event::VMInit);
}

CTS_TEST(live_until_death, "During VMDeath, Java code runs and causes events", spec("VMDeath"),
         spec("GetPhase"), program("Idle")) {
  jvmti().print(Event::ClassPrepare);
  jvmti().handle<VMDeath>([](const VMDeath&) {
    const Section section("death");
    jvmti().enable(Event::ClassPrepare);
    say("Java computes", call_java("Later.answer"));
    say("the current thread is alive:",
        (jvmti().GetThreadState(nullptr) & JVMTI_THREAD_STATE_ALIVE) != 0);
    say("the program's class is still loaded:",
        std::ranges::any_of(jvmti().GetLoadedClasses(),
                            [](jclass each) { return class_name(each) == "Idle"; }));
  });
  jvmti().enable(Event::VMDeath);
}

CTS_TEST(exit_during_death, "The VM waits for VMDeath to return, though another thread halts it",
         spec("VMDeath"), spec("GetPhase")) {
  static auto& dying = *new Signal();
  static auto& halting = *new Signal();
  watch_the_end(test);
  jvmti().handle<VMDeath>([](const VMDeath&) {
    dying.raise();
    halting.await();
    let_others_run();
    say_of_end("returns in", jvmti().GetPhase());
  });
  test.at("await death", [] {
    dying.await();
    halting.raise();
  });
}

namespace {

struct Afterlife {
  Signal unloading;
  std::atomic<bool> has_loaded;
};

Afterlife& afterlife() {
  static auto& state = *new Afterlife();
  return state;
}

}  // namespace

// Unlike Agent.call, these two need nothing from a VM that is dead.
CTS_NATIVE(SilentAfterDeath, awaitUnloading)(JNIEnv* /*env*/, jclass /*klass*/)->void {
  afterlife().unloading.await();
}

CTS_NATIVE(SilentAfterDeath, hasLoaded)(JNIEnv* /*env*/, jclass /*klass*/)->void {
  afterlife().has_loaded = true;
}

CTS_TEST(silent_after_death, "No event follows VMDeath, though a daemon thread may still run",
         spec("VMDeath")) {
  static std::atomic<int> events;
  static thread_local bool is_daemon;
  const auto count = [](const auto& /*event*/) { events += is_daemon ? 1 : 0; };
  jvmti().handle<ClassFileLoadHook>(count, Filter::everything);
  jvmti().handle<ClassLoad>(count, Filter::everything);
  jvmti().handle<ClassPrepare>(count, Filter::everything);
  test.at("watch", [] {
    is_daemon = true;
    for (const Event event : {Event::ClassFileLoadHook, Event::ClassLoad, Event::ClassPrepare}) {
      jvmti().enable(event);
    }
  });
  test.at("watched", [] { say("events while the VM lives:", events.exchange(0) >= 3); });
  test.at_unload([] {
    afterlife().unloading.raise();
    // A VM may have stopped the thread for good.
    eventually([] { return afterlife().has_loaded.load(); }, 20'000);
    say("events in the", jvmti().GetPhase(), "phase:", events.load());
  });
}

CTS_TEST(unload_without_environment, "Agent_OnUnload needs no environment and no VMDeath callback",
         spec("onunload"), program("Idle")) {
  test.after([] {
    say("disposing of every environment");
    jvmti().DisposeEnvironment();
    bookkeeping().DisposeEnvironment();
  });
  test.at_unload([] { say("Agent_OnUnload"); });
}

CTS_TEST(load_failure, "An error from Agent_OnLoad ends the VM without any of its three events",
         spec("onload"), spec("GetPhase"), program("Idle"), expected("failed_start"),
         exit_status(1)) {
  watch_failing_start(test);
  jvmti().print(Event::VMStart);
  jvmti().enable(Event::VMStart);
  test.fail_to_load(1);
}

CTS_TEST(start_failure, "A VM that fails to start sends neither VMInit nor VMDeath", spec("VMInit"),
         spec("VMDeath"), program("Idle"), expected("failed_start"), exit_status(1),
         option("-Djava.system.class.loader=lifecycle.Missing")) {
  watch_failing_start(test);
}

CTS_TEST(unload_after_start_failure, "A VM that fails to start still calls Agent_OnUnload",
         spec("onunload"), spec("VMDeath"), program("Idle"), exit_status(1),
         option("-Djava.system.class.loader=lifecycle.Missing")) {
  watch_failing_start(test);
  test.at_unload([] { say("Agent_OnUnload in", jvmti().GetPhase()); });
}
