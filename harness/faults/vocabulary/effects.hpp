// What a fault does to a call.
#pragma once

#include "faults/vocabulary/lists.hpp"
#include "faults/vocabulary/queries.hpp"

namespace cts::faults {

/// An event is not sent, a function succeeds without acting, a heap walk goes on.
void drop(Call& call);
void twice(Call& call);
Effect fail_with(Error error);

/// Applies `change` to what the agent is given: to a callback's arguments before it runs, and to
/// a function's outputs after it has succeeded.
Effect deliver(Effect change);
/// Delivers the parameter with the plainest wrong value of its type.
Effect spoil(std::string_view parameter);
Effect edit(std::string_view list, Edit change);

/// Delivers the parameter after `alteration(value)` or `alteration(call, value)`.
template <typename T, typename Alteration>
Effect alter(std::string_view parameter, Alteration alteration) {
  return deliver([parameter, change = std::move(alteration)](Call& call) {
    if (auto* value = static_cast<T*>(value_address(call, parameter))) {
      if constexpr (std::is_invocable_v<Alteration, T&>) {
        change(*value);
      } else {
        change(call, *value);
      }
    }
  });
}

/// Delivers a constant.
template <typename T>
Effect give(std::string_view parameter, T value) {
  return alter<T>(parameter, [value](T& given) { given = value; });
}

/// Replaces an argument before the call goes on.
template <typename T>
Effect pass(std::string_view parameter, T value) {
  return [=](Call& call) { call.in<T>(parameter) = value; };
}

Effect clear_bits(std::string_view parameter, jint bits);
Effect set_bits(std::string_view parameter, jint bits);
/// Delivers a string, unless it is null, after `change`.
Effect rewrite(std::string_view parameter, void (*change)(std::string&));

/// Removes the elements of a list for which `is_lost(call, element)` holds.
template <typename T>
Effect omit(std::string_view list, const std::function<bool(Call&, T)>& is_lost) {
  return edit(list, [=](Call& call, Elements& elements) {
    Elements kept;
    for (std::string& element : elements) {
      if (!is_lost(call, element_as<T>(element))) {
        kept.push_back(element);
      }
    }
    elements = kept;
  });
}

/// Applies `change(element)` to each element of a list.
template <typename T>
Effect alter_each(std::string_view list, void (*change)(T&)) {
  return edit(list, [=](Call&, Elements& elements) {
    for (std::string& element : elements) {
      change(element_as<T>(element));
    }
  });
}

}  // namespace cts::faults
