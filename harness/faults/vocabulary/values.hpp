// The types of the values that cross the interface, and how to make each wrong.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "faults/interposer/call.hpp"

namespace cts::faults {

/// Changes the value at an address.
using Change = std::function<void(Call&, void*)>;

struct Spoiler {
  /// Such as "plus-one".
  std::string how;
  Change change;
};

/// The ways to make a value wrong, yet fit for an agent to use. The first is the plainest. None
/// for a struct, and for a type whose wrong values could only crash.
std::vector<Spoiler> spoilers(std::string_view name, std::string_view type);

struct StructField {
  std::string_view name;
  std::string_view type;
  std::size_t offset;
  /// For a list, where its length is; `type` is then that of an element.
  std::size_t count_offset = 0;
};

/// Empty unless the type is a struct.
std::span<const StructField> fields_of(std::string_view type);
std::size_t size_of(std::string_view type);
/// "jint" for "jint*" and for "const jint*".
std::string_view pointee(std::string_view type);

/// Where the value of a parameter is: in the call, or behind it for an output. May be null.
void* value_address(Call& call, std::string_view parameter);
/// Fills every output with one byte.
void fill_outputs(Call& call, int byte);

}  // namespace cts::faults
