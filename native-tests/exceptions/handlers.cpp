#include "exception_events.hpp"

CTS_TEST(handler_search, "Exception names the clause that ExceptionCatch then reports",
         spec("Exception"), spec("Exception.catch_location"), spec("ExceptionCatch")) {
  trace_exception_events(test);
  test.cold_and_warm(2000);
}

CTS_TEST(rethrowing, "A clause that throws, as a finally clause does, catches and throws anew",
         spec("Exception"), spec("ExceptionCatch")) {
  trace_exception_events(test);
  test.cold_and_warm(6000);
}

CTS_TEST(distant_handlers, "The clause is found however deep the stack and large the method",
         spec("Exception.catch_method"), spec("Exception.catch_location"),
         spec("ExceptionCatch.location"), also_virtual()) {
  trace_exception_events(test);
}

CTS_TEST(library, "Exceptions are reported as they pass into and out of the class library",
         spec("Exception"), spec("ExceptionCatch")) {
  test.require(Capability::generate_exception_events);
  // What the library throws and catches for itself is its own business.
  test.on<Exception>(
      [](const Exception& event) {
        if (given_name(event.exception) ||
            (event.catch_method != nullptr && is_own(event.catch_method))) {
          say(event);
        }
      },
      Filter::everything);
  test.on<ExceptionCatch>(
      [](const ExceptionCatch& event) {
        if (is_own(event.method) || (event.exception != nullptr && given_name(event.exception))) {
          say(event);
        }
      },
      Filter::everything);
}

CTS_TEST(throw_location, "During Exception the stack is as it was at the throw",
         spec("Exception.location"), program("Unwinding")) {
  test.require(Capability::generate_exception_events);
  test.on<Exception>(
      [](const Exception& event) { say("stack", own_sites(jvmti().GetStackTrace(event.thread))); });
  test.cold_and_warm(6000);
}

CTS_TEST(catch_location, "During ExceptionCatch the thread is at the catch clause",
         spec("ExceptionCatch.location"), spec("eventorder"), program("Unwinding")) {
  test.require(Capability::generate_exception_events);
  test.on<ExceptionCatch>([](const ExceptionCatch& event) {
    say("stack", own_sites(jvmti().GetStackTrace(event.thread)));
  });
}

CTS_TEST(busy_callbacks, "Callbacks that collect and catch exceptions of their own lose no event",
         spec("Exception"), spec("ExceptionCatch"), spec("eventIntro"), program("Rethrowing")) {
  const auto disturb = [](const auto& event) {
    const Untraced untraced;
    jvmti().ForceGarbageCollection();
    call_java("Handlers.own", {event.exception});
  };
  test.on<Exception>(disturb);
  test.on<ExceptionCatch>(disturb);
  trace_exception_events(test);
}
