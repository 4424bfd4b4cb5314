// What the interposer can step into: a function, an event, or a callback of a heap walk.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "spec/catalogue.hpp"

namespace cts::faults {

/// The first five are in the order of jvmtiHeapCallbacks; the others are those of heap 1.0.
enum class HeapCallback : std::uint8_t {
  iteration,
  reference,
  primitive_field,
  primitive_array,
  string,
  object,
  root,
  stack_reference,
  object_reference,
  none,
};

class Subject {
 public:
  // NOLINTBEGIN(*-explicit-*): a function or an event stands for itself.
  Subject(Function function, HeapCallback callback = HeapCallback::none)
      : entry_(function), callback_(callback) {}
  Subject(Event event) : entry_(event) {}
  // NOLINTEND(*-explicit-*)

  /// The name of the function or event, and for a heap callback that of its walk.
  [[nodiscard]] std::string_view name() const;
  /// Empty but for a heap callback.
  [[nodiscard]] std::string_view callback_name() const;
  [[nodiscard]] int since() const;
  [[nodiscard]] const std::vector<Capability>& capabilities() const;
  [[nodiscard]] std::span<const Parameter> parameters() const;
  /// Whether the agent makes the call, and not the VM.
  [[nodiscard]] bool is_function() const;
  [[nodiscard]] Function function() const { return std::get<Function>(entry_); }
  [[nodiscard]] Event event() const { return std::get<Event>(entry_); }
  /// Differs between any two subjects.
  [[nodiscard]] int key() const;
  bool operator==(const Subject&) const = default;

 private:
  std::variant<Function, Event> entry_;
  HeapCallback callback_ = HeapCallback::none;
};

/// Each pair of a heap function and a callback that it makes.
std::vector<Subject> heap_callbacks();

}  // namespace cts::faults
