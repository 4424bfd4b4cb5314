#include "unwinding.hpp"

CTS_TEST(return_values,
         "Each ForceEarlyReturn function gives the caller the exact value, and leaves its operands "
         "alone",
         spec("ForceEarlyReturn"), spec("ForceEarlyReturnObject"), spec("ForceEarlyReturnInt"),
         spec("ForceEarlyReturnLong"), spec("ForceEarlyReturnFloat"),
         spec("ForceEarlyReturnDouble"), spec("ForceEarlyReturnVoid"), also_virtual()) {
  serve_unwinding(Vantage::suspended_thread(test), returning);
  test.cold_and_warm(6'000);
}

CTS_TEST(return_current_thread, "A thread can force its own return in an event callback",
         spec("ForceEarlyReturn"), program("ReturnValues"), expected("return_values")) {
  serve_unwinding(Vantage::current_thread(test), returning);
  test.cold_and_warm(6'000);
}

CTS_TEST(return_exit_values, "MethodExit and FramePop report a forced return of each type",
         spec("ForceEarlyReturn"), spec("MethodExit.return_value"), spec("FramePop"),
         program("EachResult")) {
  test.require({Capability::generate_method_exit_events, Capability::generate_frame_pop_events});
  test.on<Breakpoint>([](const Breakpoint& event) { jvmti().NotifyFramePop(event.thread, 0); });
  serve_unwinding(Vantage::current_thread(test), returning);
  test.trace(Event::MethodExit);
  test.trace(Event::FramePop);
}

CTS_TEST(return_fresh_object,
         "An object that only a forced return refers to survives collections, also at MethodExit",
         spec("ForceEarlyReturnObject.value")) {
  test.require({Capability::force_early_return, Capability::generate_method_exit_events});
  Vantage::suspended_thread(test).after("unwind", [](jthread thread, const Call& /*call*/) {
    jvmti().ForceEarlyReturnObject(thread, local(new_string("fresh")));
    jvmti().ForceGarbageCollection();
  });
  test.on<MethodExit>([](const MethodExit& event) {
    jvmti().ForceGarbageCollection();
    say(event);
  });
}

CTS_TEST(return_subtype_array,
         "ForceEarlyReturnObject accepts an array whose elements are of a subtype",
         spec("ForceEarlyReturnObject")) {
  serve_unwinding(Vantage::current_thread(test), returning);
}
