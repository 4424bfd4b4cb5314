#include "method_events.hpp"

/// Runs the action in the MethodExit callback of each method that has the name.
static void on_exit_from(Test& test, const std::string& name, void (*action)()) {
  test.on<MethodExit>([name, action](const MethodExit& event) {
    if (name_of(event.method) == name) {
      action();
    }
  });
}

CTS_TEST(upcall_from_exit,
         "A method that is called in the exit callback of a throwing one returns normally",
         spec("MethodExit.was_popped_by_exception"), spec("eventIntro")) {
  trace_bytecode_exits(test);
  on_exit_from(test, "fail", [] { say("the upcall gives", call_java("Thrower.answer")); });
}

CTS_TEST(catch_in_exit_callback,
         "An exception still pops its frames after a callback has caught another",
         spec("MethodExit.was_popped_by_exception"), spec("eventIntro"),
         program("UpcallFromExit")) {
  trace_bytecode_exits(test);
  on_exit_from(test, "fail", [] {
    const Untraced untraced;
    call_java("Thrower.recover");
  });
}

CTS_TEST(busy_callbacks,
         "Upcalls and collections in the callbacks disturb no argument and no result",
         spec("MethodEntry"), spec("MethodExit.return_value"), spec("eventIntro")) {
  require_method_events(test);
  const auto disturb = [](const auto& event) {
    {
      const Untraced untraced;
      call_java("Thrower.recover");
      jvmti().ForceGarbageCollection();
    }
    say(event);
  };
  test.on<MethodEntry>(disturb);
  test.on<MethodExit>(disturb);
}

CTS_TEST(upcall_from_exception,
         "A method that is called in the Exception callback returns normally",
         spec("MethodExit.was_popped_by_exception"), spec("eventIntro"),
         program("UpcallFromExit")) {
  trace_bytecode_exits(test);
  test.require(Capability::generate_exception_events);
  test.on<Exception>([](const Exception& /*event*/) { call_java("Thrower.answer"); });
}
