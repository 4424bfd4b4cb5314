#pragma once

#include "testing/cts.hpp"

inline void trace_exception_events(Test& test) {
  test.require(Capability::generate_exception_events);
  test.trace(Event::Exception);
  test.trace(Event::ExceptionCatch);
}

/// For a test in which the place of the throw is open.
inline void say_throw_without_site(const Exception& event) {
  say("throw", event.exception, "to",
      event.catch_method != nullptr ? site({event.catch_method, event.catch_location}) : "none");
}

inline void trace_without_throw_sites(Test& test) {
  test.require(Capability::generate_exception_events);
  test.on<Exception>(say_throw_without_site);
  test.trace(Event::ExceptionCatch);
}

/// Leaves out the catches in native code, which have a test of their own.
inline void trace_catches_in_java(Test& test) {
  test.on<ExceptionCatch>([](const ExceptionCatch& event) {
    if (event.exception != nullptr) {
      say(event);
    }
  });
}
