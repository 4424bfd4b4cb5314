#include <thread>

#include "testing/cts.hpp"
#include "testing/primordial.hpp"

namespace {

void say_in_order(const std::string& line) {
  const Section section("in order");
  say_line(line);
}

template <typename Arguments>
void announce(Environment& env) {
  env.handle<Arguments>([&env](const Arguments& event) {
    say_in_order(words(env.label() + ':', event, "in", env.GetPhase()));
  });
}

void in_each_phase(Test& test, void (*action)()) {
  action();
  jvmti().handle<VMStart>([action](const VMStart&) { action(); });
  jvmti().enable(Event::VMStart);
  test.set_up(action);
  test.at_unload(action);
}

/// Made on first use, which must be in the OnLoad phase.
jrawMonitorID early_monitor() {
  static jrawMonitorID monitor = jvmti().CreateRawMonitor("early");
  return monitor;
}

void notify_raw_monitor() {
  const Section section(words(jvmti().GetPhase(), "phase"));
  jvmti().RawMonitorEnter(early_monitor());
  say("one:", jvmti().call<Function::RawMonitorNotify>(early_monitor()),
      "all:", jvmti().call<Function::RawMonitorNotifyAll>(early_monitor()));
  jvmti().RawMonitorExit(early_monitor());
}

void use_functions_of_any_phase() {
  static const jint version = jvmti().GetVersionNumber();
  const Section section(words(jvmti().GetPhase(), "phase"));
  jvmti().Allocate(1).get()[0] = 1;
  jvmti().RawMonitorEnter(early_monitor());
  jvmti().RawMonitorExit(early_monitor());
  jvmti().GetCapabilities();
  jvmti().GetTimerInfo();
  jvmti().GetTime();
  jvmti().GetJLocationFormat();
  jvmti().SetVerboseFlag(JVMTI_VERBOSE_OTHER, JNI_FALSE);
  jvmti().SetEnvironmentLocalStorage(&section);
  say("storage", jvmti().GetEnvironmentLocalStorage() == &section, "version",
      jvmti().GetVersionNumber() == version, "processors", jvmti().GetAvailableProcessors() >= 1,
      jvmti().GetErrorName(JVMTI_ERROR_WRONG_PHASE));
  static std::vector spares{&Environment::create(), &Environment::create(), &Environment::create(),
                            &Environment::create()};
  spares.back()->dispose();
  spares.pop_back();
  say("another environment is disposed of");
}

void use_functions_of_start_phase() {
  const Section section("start phase");
  // The agent library's own environment may still be in the primordial phase.
  const Environment& env = jvmti();
  jclass runnable = jni()->FindClass("java/lang/Runnable");
  jclass integer = jni()->FindClass("java/lang/Integer");
  jmethodID method = jni()->GetStaticMethodID(integer, "compare", "(II)I");
  const Field field{integer, jni()->GetStaticFieldID(integer, "MAX_VALUE", "I")};
  say("class", env.GetClassSignature(runnable).signature, hex(env.GetClassModifiers(integer)),
      "interface", env.IsInterface(runnable), "array", env.IsArrayClass(runnable), "boot",
      env.GetClassLoader(runnable) == nullptr, "implements",
      !env.GetImplementedInterfaces(integer).empty());
  say("prepared", (env.GetClassStatus(integer) & JVMTI_CLASS_STATUS_PREPARED) != 0, "lists",
      std::ranges::count(env.GetClassMethods(integer), method) == 1,
      std::ranges::count(env.GetClassFields(integer), field.id) == 1);
  say("method", env.GetMethodName(method).name, hex(env.GetMethodModifiers(method)), "declared",
      same(env.GetMethodDeclaringClass(method), integer), "arguments", env.GetArgumentsSize(method),
      "native", env.IsMethodNative(method), "obsolete", env.IsMethodObsolete(method), "starts at",
      env.GetMethodLocation(method).start, "locals", env.GetMaxLocals(method) >= 2);
  say("field", env.GetFieldName(field).name, hex(env.GetFieldModifiers(field)), "declared",
      same(env.GetFieldDeclaringClass(field), integer));
  say("object", env.GetObjectSize(integer) > 0,
      env.GetObjectHashCode(integer) == env.GetObjectHashCode(integer));
  const jint order = jni()->CallStaticIntMethod(integer, method, 1, 2);
  say("Java computes", order, "and throws", jni()->ExceptionCheck() == JNI_TRUE);
  env.SetThreadLocalStorage(nullptr, &env);
  say("thread storage", env.GetThreadLocalStorage(nullptr) == &env);
}

void inspect_at_start(Test& test) {
  jvmti().handle<VMStart>([](const VMStart&) { use_functions_of_start_phase(); });
  jvmti().enable(Event::VMStart);
  test.set_up(
      [] { say("thread storage is kept:", jvmti().GetThreadLocalStorage(nullptr) == &jvmti()); });
}

}  // namespace

CTS_TEST(phases, "The phases come in order, and each environment that asks is told once, in turn",
         spec("GetPhase"), spec("VMStart"), spec("VMInit"), spec("VMDeath"), spec("onunload"),
         program("Idle")) {
  say_in_order(words("Agent_OnLoad in", jvmti().GetPhase()));
  for (const std::string label : {"first", "disabled", "never enabled", "enabled again", "last"}) {
    Environment& env = Environment::create(label);
    announce<VMStart>(env);
    announce<VMInit>(env);
    announce<VMDeath>(env);
    for (const Event event : {Event::VMStart, Event::VMInit, Event::VMDeath}) {
      if (label != "never enabled") {
        env.enable(event);
      }
      if (label == "disabled" || label == "enabled again") {
        env.disable(event);
      }
      if (label == "enabled again") {
        env.enable(event);
      }
    }
  }
  test.set_up([] {
    say_in_order(words("the program in", jvmti().GetPhase()));
    Environment& late = Environment::create("late");
    announce<VMInit>(late);
    announce<VMDeath>(late);
    late.enable(Event::VMInit);
    late.enable(Event::VMDeath);
  });
  test.at_unload([] { say_in_order(words("Agent_OnUnload in", jvmti().GetPhase())); });
}

CTS_TEST(any_phase, "The functions for any phase work in each", spec("GetPhase"), program("Idle")) {
  in_each_phase(test, use_functions_of_any_phase);
}

CTS_TEST(primordial_phase, "Between Agent_OnLoad and VMStart the phase is primordial",
         spec("GetPhase"), program("Idle")) {
  use_functions_of_any_phase();
  in_primordial_phase(test, use_functions_of_any_phase);
}

CTS_TEST(notify_in_any_phase, "The owner of a raw monitor can notify it in each phase",
         spec("RawMonitorNotify"), spec("RawMonitorNotifyAll"), program("Idle")) {
  in_each_phase(test, notify_raw_monitor);
}

CTS_TEST(notify_in_primordial_phase, "The owner of a raw monitor can notify it before VMStart",
         spec("RawMonitorNotify"), spec("RawMonitorNotifyAll"), program("Idle")) {
  early_monitor();
  in_primordial_phase(test, notify_raw_monitor);
}

CTS_TEST(start_phase, "From VMStart on, JNI and the functions for the start phase work",
         spec("VMStart"), spec("GetPhase"), program("Idle")) {
  inspect_at_start(test);
}

CTS_TEST(early_start_phase,
         "At an early VMStart too, JNI and the functions for the start phase work", spec("VMStart"),
         since(9), program("Idle"), expected("start_phase")) {
  test.require(Capability::generate_early_vmstart);
  inspect_at_start(test);
}

CTS_TEST(modules_at_start,
         "VMStart waits for the modules, even if another environment's comes early",
         spec("VMStart"), since(9), program("Idle")) {
  static constexpr const char* outside_base = "java/util/logging/Filter";
  static const auto can_load = [] {
    const bool is_found = jni()->FindClass(outside_base) != nullptr;
    jni()->ExceptionClear();
    return is_found;
  };
  Environment& early = Environment::create();
  early.require(Capability::generate_early_vmstart);
  early.handle<VMStart>([](const VMStart&) {});
  early.enable(Event::VMStart);
  jvmti().handle<VMStart>(
      [](const VMStart& event) { say(event, "can load", outside_base, can_load()); });
  jvmti().enable(Event::VMStart);
  test.set_up([] {
    if (!can_load()) {
      unsupported("the JVM lacks the module java.logging");
    }
  });
}

CTS_TEST(vm_init, "VMInit names the initial thread, which has not been reported as started",
         spec("VMInit"), spec("VMInit.thread"), program("Idle")) {
  static Reference<jthread> initial;
  static std::atomic<bool> has_returned;
  static const std::thread::id starter = std::this_thread::get_id();
  jvmti().handle<VMInit>([](const VMInit& event) {
    const Section section("thread main");
    initial = global(event.thread);
    say(event, "on", event.thread,
        "among all threads:", std::ranges::any_of(jvmti().GetAllThreads(), [&](jthread each) {
          return same(each, event.thread);
        }));
    say("the program can be called:", call_java("Idle.twice", {21}));
    has_returned = true;
  });
  jvmti().handle<ThreadStart>(
      [](const ThreadStart&) {
        if (std::this_thread::get_id() == starter && !has_returned) {
          say("the initial thread started before VMInit returned");
        }
      },
      Filter::everything);
  jvmti().enable(Event::VMInit);
  jvmti().enable(Event::ThreadStart);
  test.set_up(
      [] { say("the program runs on that thread:", same(initial, jvmti().GetCurrentThread())); });
}
