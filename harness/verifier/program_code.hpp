// The bytecode and the watched fields of the classes under verification.
#pragma once

#include <jvmti.h>

#include <map>
#include <string>

#include "bytecode/constant_pool.hpp"
#include "bytecode/instructions.hpp"

namespace cts {

struct MethodCode {
  jmethodID method;
  /// Empty for a native or an abstract method.
  Instructions instructions;
  /// By the index of the instruction that refers to the field.
  std::map<int, MemberReference> fields;

  [[nodiscard]] bool has_bytecode() const { return !instructions.all().empty(); }
};

/// Reads a prepared class's code, and watches its fields.
void adopt_class(jclass klass);

/// Null unless the method's class was adopted.
const MethodCode* code_of(jmethodID method);

/// True if the reference leads to a watched field in every adopted class of that name.
bool is_watched(const MemberReference& field);

}  // namespace cts
