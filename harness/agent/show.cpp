#include "agent/show.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

#include "agent/class_facts.hpp"
#include "agent/java.hpp"
#include "agent/jvmti.hpp"
#include "agent/names.hpp"
#include "agent/vm.hpp"

namespace cts {
namespace {

template <typename... Arguments>
std::string to_digits(Arguments... arguments) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), arguments...).ptr};
}

template <typename Bits, typename Real>
std::string show_real(Real value) {
  if (std::isnan(value)) {
    return "NaN(" + hex(std::bit_cast<Bits>(value)) + ')';
  }
  if (std::isinf(value)) {
    return value > 0 ? "Infinity" : "-Infinity";
  }
  const std::string digits = to_digits(value);
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

}  // namespace

std::string show(std::string_view text) { return std::string(text); }
std::string show(const std::string& text) { return text; }
std::string show(const char* text) { return text != nullptr ? text : "null"; }
std::string show(char character) { return {character}; }
std::string show(bool value) { return value ? "true" : "false"; }
std::string show(jint value) { return to_digits(value); }
std::string show(jlong value) { return to_digits(value); }
std::string show(unsigned value) { return to_digits(value); }
std::string show(std::size_t value) { return to_digits(value); }
std::string show(jfloat value) { return show_real<std::uint32_t>(value); }
std::string show(jdouble value) { return show_real<std::uint64_t>(value); }

std::string show(jboolean value) {
  return value <= JNI_TRUE ? show(value == JNI_TRUE) : "boolean(" + to_digits(value) + ')';
}

std::string show(jchar value) {
  const std::string digits = to_digits(value, 16);
  return "U+" + std::string(4 - digits.size(), '0') + digits;
}

std::string show(const Value& value) {
  switch (value.type) {
    case 'Z':
      return show(value.bits.z);
    case 'B':
      return show(jint{value.bits.b});
    case 'C':
      return show(value.bits.c);
    case 'S':
      return show(jint{value.bits.s});
    case 'I':
      return show(value.bits.i);
    case 'J':
      return show(value.bits.j);
    case 'F':
      return show(value.bits.f);
    case 'D':
      return show(value.bits.d);
    case 'L':
      return show(value.bits.l);
    case 'V':
      return "void";
    default:
      return words("a value of the unknown type", value.type);
  }
}

std::string show(jobject object) {
  if (object == nullptr || same(object, nullptr)) {
    return "null";
  }
  if (auto name = given_name(object)) {
    return *name;
  }
  const ClassFacts& type = facts_of(local(jni()->GetObjectClass(object)));
  if (type.name == "java/lang/String") {
    return in_quotes(text_of(object));
  }
  if (type.name == "java/lang/Class") {
    return "class " + class_name(static_cast<jclass>(object));
  }
  if (type.is_thread) {
    return "thread " + own_thread_name(object).value_or("of the VM");
  }
  return "a " + type.name;
}

std::string show(jmethodID method) { return words(method); }

std::string show(Location location) { return words(location); }

std::string show(Field field) {
  return facts_of(local(bookkeeping().GetFieldDeclaringClass(field))).name + '.' +
         bookkeeping().GetFieldName(field).name;
}

std::string show(Function function) { return show(info(function).name); }
std::string show(Event event) { return show(info(event).name); }
std::string show(Capability capability) { return show(info(capability).name); }
std::string show(const CapabilitySet& capabilities) { return show(capabilities.members()); }
std::string show(jvmtiError error) { return show(static_cast<Error>(error)); }

std::string show(Error error) {
  const ErrorInfo* known = find_info(error);
  return known != nullptr ? show(known->name) : words("error", static_cast<jint>(error));
}

std::string show(jvmtiPhase phase) {
  switch (phase) {
    case JVMTI_PHASE_ONLOAD:
      return "onload";
    case JVMTI_PHASE_PRIMORDIAL:
      return "primordial";
    case JVMTI_PHASE_START:
      return "start";
    case JVMTI_PHASE_LIVE:
      return "live";
    case JVMTI_PHASE_DEAD:
      return "dead";
  }
  return words("phase", static_cast<jint>(phase));
}

std::string hex(std::uint64_t value) { return "0x" + to_digits(value, 16); }

std::string in_quotes(std::string_view text) { return '"' + std::string(text) + '"'; }

std::string show_list(const std::vector<std::string>& items) {
  std::string list = "[";
  for (const std::string& item : items) {
    list += (&item == items.data() ? "" : ", ") + item;
  }
  return list + ']';
}

std::string sorted(std::vector<std::string> items) {
  std::ranges::sort(items);
  return show_list(items);
}

void add_text(std::string& line, std::string_view text) {
  if (!line.empty() && !text.empty()) {
    line += ' ';
  }
  line += text;
}

void add_word(std::string& line, jmethodID method) {
  add_text(line, method != nullptr ? std::string_view(facts_of(method).name) : "null");
}

void add_word(std::string& line, Location location) {
  add_word(line, location.method);
  line.append(" @").append(show(location.index));
}

}  // namespace cts
