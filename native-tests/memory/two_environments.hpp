#pragma once

#include "testing/cts.hpp"

/// Writes which of two environments get the event that a static method causes, as each enables and
/// disables it.
template <typename Arguments>
void drive_two_environments(Test& test, Capability capability, const char* provoking_method) {
  static std::string receivers;
  static Environment& first = Environment::create("A");
  static Environment& second = Environment::create("B");
  for (Environment* env : {&first, &second}) {
    env->require(capability);
    env->handle<Arguments>([env](const Arguments&) { receivers += env->label(); });
  }
  test.after([provoking_method] {
    constexpr Event event = EventOf<Arguments>::value;
    const auto after = [&](std::string_view change) {
      call_java(provoking_method);
      say(change, in_quotes(std::exchange(receivers, "")));
    };
    after("at first");
    second.enable(event);
    after("on in B");
    first.enable(event);
    after("on in both");
    second.disable(event);
    after("off in B");
    first.disable(event);
    after("off in both");
  });
}
