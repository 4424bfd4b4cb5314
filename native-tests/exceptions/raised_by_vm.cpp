#include "exception_events.hpp"

CTS_TEST(instructions, "Each instruction that can throw reports it at its own location",
         spec("Exception"), spec("Exception.location"), spec("ExceptionCatch")) {
  trace_exception_events(test);
  test.cold_and_warm(300);
}

CTS_TEST(linkage_errors, "An instruction that cannot be linked reports its error each time",
         spec("Exception"), spec("ExceptionCatch")) {
  trace_exception_events(test);
  test.cold_and_warm(3);
}

CTS_TEST(missing_classes, "The error for a class that no loader finds is reported each time",
         spec("Exception"), spec("ExceptionCatch")) {
  trace_exception_events(test);
  test.cold_and_warm(3);
}

CTS_TEST(initializers, "An initializer's exception is reported, and so are the errors that follow",
         spec("Exception"), spec("ExceptionCatch")) {
  test.require(Capability::generate_exception_events);
  test.on<Exception>([](const Exception& event) {
    say("throw", event.exception, "in", site({event.method, event.location}));
  });
  trace_catches_in_java(test);
}

CTS_TEST(exhaustion, "Running out of stack or of heap is reported like any other exception",
         spec("Exception"), spec("ExceptionCatch"), option("-Xmx32m")) {
  trace_without_throw_sites(test);
}

CTS_TEST(stopped_thread, "The exception that StopThread sends is reported on the stopped thread",
         spec("Exception"), spec("ExceptionCatch"), spec("StopThread")) {
  trace_without_throw_sites(test);
  test.require(Capability::signal_thread);
  test.at("stop", [](Call& call) { jvmti().StopThread(call.object(0), call.object(1)); });
}
