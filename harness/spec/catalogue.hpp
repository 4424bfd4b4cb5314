// The functions, events, capabilities and errors of the JVMTI specification, as data.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace cts {

/// The value is the function's position in the function table, counted from 1.
enum class Function : std::uint8_t {
#define CTS_FUNCTION(name, slot, ...) name = (slot),
#include "spec/functions.def"
#undef CTS_FUNCTION
};

enum class Event : std::uint8_t {
#define CTS_EVENT(name, number, ...) name = (number),
#include "spec/events.def"
#undef CTS_EVENT
};

/// The value is the capability's bit in jvmtiCapabilities.
enum class Capability : std::uint8_t {
#define CTS_CAPABILITY(name, bit, ...) name = (bit),
#include "spec/capabilities.def"
#undef CTS_CAPABILITY
};

/// As wide as jvmtiError, because a VM may return a code that the specification lacks.
enum class Error : std::int32_t {  // NOLINT(performance-enum-size)
#define CTS_ERROR(name, code, ...) name = (code),
#include "spec/errors.def"
#undef CTS_ERROR
};

/// The values are those of jvmtiPhase.
enum class Phase : std::uint8_t { onload = 1, primordial = 2, start = 6, live = 4, dead = 8 };

class PhaseSet {
 public:
  constexpr explicit PhaseSet(Phase phase) : bits_(1U << static_cast<unsigned>(phase)) {}
  [[nodiscard]] constexpr bool contains(Phase phase) const {
    return (bits_ & PhaseSet(phase).bits_) != 0;
  }
  friend constexpr PhaseSet operator|(PhaseSet left, PhaseSet right) {
    left.bits_ |= right.bits_;
    return left;
  }

 private:
  unsigned bits_;
};

struct Parameter {
  std::string_view name;
  std::string_view type;
  bool is_output;
  std::vector<Error> errors;
};

struct FunctionInfo {
  Function id;
  std::string_view name;
  int since;
  PhaseSet phases;
  std::vector<Capability> capabilities;
  std::vector<Error> errors;
  /// Without the leading jvmtiEnv.
  std::vector<Parameter> parameters;
};

enum class EventControl : std::uint8_t { global, per_thread };

struct EventInfo {
  Event id;
  std::string_view name;
  int since;
  PhaseSet phases;
  std::vector<Capability> capabilities;
  EventControl control;
  /// Without the leading jvmtiEnv.
  std::vector<Parameter> parameters;
};

struct CapabilityInfo {
  Capability id;
  /// As in the specification, with "can_".
  std::string_view name;
  int since;
};

struct ErrorInfo {
  Error id;
  /// Without "JVMTI_ERROR_".
  std::string_view name;
  bool is_required;
};

std::span<const FunctionInfo> all_functions();
std::span<const EventInfo> all_events();
std::span<const CapabilityInfo> all_capabilities();
std::span<const ErrorInfo> all_errors();

const FunctionInfo& info(Function function);
const EventInfo& info(Event event);
const CapabilityInfo& info(Capability capability);
/// Null for a code that the specification lacks.
const ErrorInfo* find_info(Error error);

std::optional<Function> function_named(std::string_view name);
std::optional<Event> event_named(std::string_view name);
std::optional<Capability> capability_named(std::string_view name);
std::optional<Error> error_named(std::string_view name);

/// The JDK release whose specification a GetVersionNumber result stands for.
constexpr int release_of_jvmti_version(std::int32_t version) {
  const int major = (version >> 16) & 0xfff;
  return major == 1 ? 8 : major;
}

}  // namespace cts
