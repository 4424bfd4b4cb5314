// The ways in which faults.so can make a JVM differ, faulty or lawful. Each has a name.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "faults/interposer/call.hpp"

namespace cts::faults {

struct Variant {
  std::string name;
  std::vector<Hook> hooks;
  std::function<void(Environment&)> on_new_environment;
  /// Names of the variants that it is made of.
  std::vector<std::string> parts;

  /// For a fault only: a test must meet this function or event to count as catching it.
  std::optional<Subject> subject;
  /// The result that such a test must get from the function.
  std::optional<Error> result = Error::NONE;
  /// What a JVM must have for the fault to show.
  int first_release = 8;
  std::vector<Capability> capabilities;

  Variant& also(Subject hooked, Condition when, Effect effect);
  Variant& since(int release);
  Variant& needs(Capability capability);
  Variant& on_result(std::optional<Error> error);
};

/// Every variant, in the order of definition.
const std::deque<Variant>& all_variants();

/// Those whose names match. A plain name costs only the definitions up to its own.
std::vector<const Variant*> variants_matching(const std::string& glob);

/// Whether a name matches a shell pattern.
bool matches(const std::string& glob, const std::string& name);

/// Adds a variant that is no fault.
Variant& variant(std::string name);
/// Adds the fault SUBJECT/WHAT, as yet without hooks.
Variant& fault(Subject subject, const std::string& what);
Variant& fault(Subject subject, const std::string& what, Condition when, Effect effect);

/// Has `define` called when the variants are first asked for.
struct Definitions {
  explicit Definitions(void (*define)());
};

#define CTS_VARIANTS(group)                                             \
  void define_##group();                                                \
  const ::cts::faults::Definitions group##_definitions(define_##group); \
  void define_##group()

}  // namespace cts::faults
