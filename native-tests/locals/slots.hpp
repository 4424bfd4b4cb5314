// The slots of the fixtures that tests address by number.
#pragma once

#include <limits>

#include "variables.hpp"

struct Slot {
  jint number;
  char type;
};

using Slots = std::array<Slot, 5>;

/// Bare.hold, which is at this depth in Agent.call("pause").
constexpr jint bare_depth = 2;
constexpr Slots low_bare_slots{{{6, 'I'}, {4, 'J'}, {3, 'F'}, {1, 'D'}, {0, 'L'}}};
constexpr Slots high_bare_slots{{{300, 'I'}, {301, 'J'}, {303, 'F'}, {304, 'D'}, {306, 'L'}}};

/// The first arguments of Holder.hold and DeepRecursion.descend.
constexpr Slots holder_slots{{{1, 'I'}, {2, 'J'}, {4, 'F'}, {5, 'D'}, {7, 'L'}}};

/// Reads the slot and writes zero or null to it. Gives one error if both calls gave the same.
inline std::string access_errors(jthread thread, jint depth, Slot slot) {
  const Error reading = error_of([&] { get_local(thread, depth, slot.number, slot.type); });
  const Error writing =
      error_of([&] { set_local(thread, depth, slot.number, Value(slot.type, jvalue{.j = 0})); });
  return reading == writing ? show(reading) : words(reading, "and", writing);
}

/// The errors for Holder's int, long, float, double and object.
inline std::vector<std::string> errors_by_type(jthread thread, jint depth) {
  std::vector<std::string> errors;
  errors.reserve(holder_slots.size());
  for (const Slot slot : holder_slots) {
    errors.push_back(access_errors(thread, depth, slot));
  }
  return errors;
}

/// The errors for one slot when it is taken as an int, a long, a float, a double and an object.
inline std::vector<std::string> errors_at_slot(jint depth, jint number,
                                               std::string_view types = "IJFDL") {
  std::vector<std::string> errors;
  for (const char type : types) {
    errors.push_back(access_errors(nullptr, depth, {number, type}));
  }
  return errors;
}

inline Error receiver_error(jthread thread, jint depth) {
  return error_of([&] { jvmti().GetLocalInstance(thread, depth); });
}
