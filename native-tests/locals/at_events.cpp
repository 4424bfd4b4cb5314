#include "variables.hpp"

template <typename Arguments>
static void say_variables_at(Test& test) {
  test.on<Arguments>([](const Arguments& event) {
    say(EventOf<Arguments>::value);
    say_variables(event.thread);
  });
}

CTS_TEST(get_at_method_events,
         "Arguments can be read at MethodEntry, and all variables at MethodExit", spec("local"),
         spec("MethodEntry"), spec("MethodExit"), program("AtEvents")) {
  test.require({Capability::access_local_variables, Capability::generate_method_entry_events,
                Capability::generate_method_exit_events});
  say_variables_at<MethodEntry>(test);
  say_variables_at<MethodExit>(test);
}

CTS_TEST(get_at_exception_events,
         "Variables can be read where an exception is thrown and where it is caught", spec("local"),
         spec("Exception"), spec("ExceptionCatch"), program("AtEvents")) {
  test.require({Capability::access_local_variables, Capability::generate_exception_events});
  say_variables_at<Exception>(test);
  say_variables_at<ExceptionCatch>(test);
  test.cold_and_warm();
}

CTS_TEST(set_at_method_entry, "A method runs with an argument that was set at its MethodEntry",
         spec("SetLocalInt"), spec("MethodEntry"), program("AtEvents")) {
  test.require({Capability::access_local_variables, Capability::generate_method_entry_events});
  test.on<MethodEntry>([](const MethodEntry& event) {
    if (return_type(event.method) == 'J') {
      jvmti().SetLocalInt(event.thread, 0, 0, -21);
    }
  });
  test.cold_and_warm();
}
