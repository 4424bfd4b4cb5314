// When a fault strikes.
#pragma once

#include <string>
#include <vector>

#include "faults/vocabulary/queries.hpp"

namespace cts::faults {

/// The access flags of the class file format.
namespace flags {
constexpr jint is_public = 0x1, is_private = 0x2, is_protected = 0x4, is_static = 0x8;
constexpr jint is_final = 0x10, is_synchronized = 0x20, is_volatile = 0x40, is_bridge = 0x40;
constexpr jint is_transient = 0x80, is_varargs = 0x80, is_native = 0x100, is_interface = 0x200;
constexpr jint is_abstract = 0x400, is_synthetic = 0x1000, is_annotation = 0x2000, is_enum = 0x4000;
}  // namespace flags

inline bool always(Call& /*call*/) { return true; }
Condition both(Condition first, Condition second);
Condition unless(Condition condition);

/// Passes the call on to find out.
Condition fails_with(Error error);
/// From the call after the first `count` on.
Condition after(int count);
/// Whether the agent makes the call, or causes the event, from an event callback.
bool inside_callback(Call& call);
/// Whether an older environment has enabled the event for all threads.
bool in_second_environment(Call& call);
Condition in_phase(jvmtiPhase phase);
/// For SetEventNotificationMode.
Condition sets_mode(Event event, jvmtiEventMode mode);

template <typename T>
Condition is(std::string_view parameter, T value) {
  return [=](Call& call) { return call.in<T>(parameter) == value; };
}

template <typename T>
Condition exceeds(std::string_view parameter, T limit) {
  return [=](Call& call) { return call.in<T>(parameter) > limit; };
}

Condition is_null(std::string_view parameter);
/// Whether the signature of the class of an object argument starts so.
Condition has_type(std::string_view parameter, std::string prefix);
Condition value_is(char type);
Condition deeper_than(jint frames);
Condition thread_has(jint state);
bool on_another_thread(Call& call);

/// One kind of thread, method, class or field.
struct Kind {
  /// Such as "daemon-threads".
  std::string name;
  Condition holds;
  int since = 8;
};

/// The kinds of these names; the process ends if there is none.
std::vector<Kind> kinds(std::initializer_list<std::string_view> names);
Condition kind(std::string_view name);
/// Whether a class is of a kind.
bool is_class_of_kind(Call& call, jclass klass, std::string_view name);

struct JavaType {
  std::string name;
  char code;
};

/// The primitive types, then references.
std::vector<JavaType> java_types();

}  // namespace cts::faults
