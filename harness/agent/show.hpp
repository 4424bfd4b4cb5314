// How each kind of value is written in a trace. Every form is exact and the same on every VM.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "agent/values.hpp"
#include "spec/capability_set.hpp"
#include "spec/catalogue.hpp"

namespace cts {

std::string show(std::string_view text);
std::string show(const std::string& text);
std::string show(const char* text);
std::string show(char character);
std::string show(bool value);
std::string show(jboolean value);
std::string show(jchar value);
std::string show(jint value);
std::string show(jlong value);
std::string show(unsigned value);
std::string show(std::size_t value);
/// The shortest digits that read back as the value; a NaN with its bits.
std::string show(jfloat value);
std::string show(jdouble value);
std::string show(const Value& value);
/// Keeps an address from being written as `true`.
std::string show(const void* address) = delete;

/// null, the name that the test gave, "text", class Point, thread worker, or a Point.
std::string show(jobject object);
/// Point.move(II)V
std::string show(jmethodID method);
/// Point.move(II)V @4
std::string show(Location location);
/// Point.x, by the class that declares it.
std::string show(Field field);

std::string show(Function function);
std::string show(Event event);
std::string show(Capability capability);
std::string show(const CapabilitySet& capabilities);
std::string show(Error error);
std::string show(jvmtiError error);
std::string show(jvmtiPhase phase);

std::string hex(std::uint64_t value);
std::string in_quotes(std::string_view text);
/// [a, b, c]
std::string show_list(const std::vector<std::string>& items);

template <typename T>
std::string show(const std::optional<T>& value) {
  return value ? show(*value) : "none";
}

template <typename T>
std::vector<std::string> show_each(const std::vector<T>& items) {
  std::vector<std::string> shown;
  shown.reserve(items.size());
  for (const T& item : items) {
    shown.push_back(show(item));
  }
  return shown;
}

template <typename T>
std::string show(const std::vector<T>& items) {
  return show_list(show_each(items));
}

/// For a list whose order the specification leaves open.
std::string sorted(std::vector<std::string> items);

template <typename T>
std::string sorted(const std::vector<T>& items) {
  return sorted(show_each(items));
}

void add_text(std::string& line, std::string_view text);
void add_word(std::string& line, jmethodID method);
void add_word(std::string& line, Location location);

/// Appends a blank, where one is needed, and the part. It spares show()'s copy where it can.
template <typename Part>
void add_word(std::string& line, const Part& part) {
  if constexpr (std::is_convertible_v<Part, std::string_view> && !std::is_pointer_v<Part>) {
    add_text(line, part);
  } else {
    add_text(line, show(part));
  }
}

/// The parts that are not empty, with a blank between them.
template <typename... Parts>
std::string words(const Parts&... parts) {
  constexpr std::size_t usual_length = 120;
  std::string line;
  line.reserve(usual_length);
  (add_word(line, parts), ...);
  return line;
}

}  // namespace cts
