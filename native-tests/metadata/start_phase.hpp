#pragma once

#include "comparison.hpp"
#include "members.hpp"

/// Asks about String when the VM starts and again when it is live, and writes any difference.
inline void compare_phases(Test& test, Facts (*ask)(jclass)) {
  static Facts at_start;
  const auto ask_about_string = [ask] {
    Facts facts = ask(find_class("java/lang/String"));
    std::ranges::sort(facts);
    return facts;
  };
  jvmti().handle<VMStart>([ask_about_string](const VMStart&) { at_start = ask_about_string(); });
  jvmti().enable(Event::VMStart);
  test.at("ask", [ask_about_string] {
    const Facts live = ask_about_string();
    say("answered in the start phase:", !at_start.empty());
    say_surplus("the start phase", at_start, live);
    say_surplus("the live phase", live, at_start);
  });
}
