// Writing what the VM says about each member of a class.
#pragma once

#include "testing/cts.hpp"
#include "testing/members.hpp"

/// In the order of their names, since that of GetClassMethods is open.
inline std::vector<jmethodID> methods_of(jclass klass) {
  std::vector<jmethodID> methods = bookkeeping().GetClassMethods(klass);
  std::ranges::sort(methods, {}, [](jmethodID method) { return show(method); });
  return methods;
}

/// Adds the hand-over "methods", which takes a class.
inline void for_each_method(Test& test, const std::function<void(jmethodID)>& action) {
  test.at("methods",
          [action](Call& call) { std::ranges::for_each(methods_of(call.klass()), action); });
}

/// Adds the hand-over "fields", which takes a class.
inline void for_each_field(Test& test, const std::function<void(Field)>& action) {
  test.at("fields",
          [action](Call& call) { std::ranges::for_each(fields_of(call.klass()), action); });
}

/// What `ask` gives, or else its error.
template <typename Ask>
std::string answer_or_error(const Ask& ask) {
  std::string answer;
  const Error error = error_of([&] { answer = show(ask()); });
  return error == Error::NONE ? answer : show(error);
}

inline void say_each(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) {
    say(line);
  }
}
