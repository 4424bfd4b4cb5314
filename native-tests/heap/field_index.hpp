// The numbering of fields that jvmtiHeapReferenceInfoField defines.
#pragma once

#include "testing/cts.hpp"

inline void collect_interfaces(jclass klass, std::vector<jclass>& found) {
  for (jclass direct : bookkeeping().GetImplementedInterfaces(klass)) {
    if (std::ranges::none_of(found, [&](jclass earlier) { return same(earlier, direct); })) {
      found.push_back(direct);
      collect_interfaces(direct, found);
    }
  }
}

/// The field that has the index in this class or interface. Those that it inherits from
/// interfaces only take up numbers.
inline std::optional<Field> field_at(jclass klass, jint index) {
  std::vector<jclass> interfaces;
  std::vector<Field> fields;
  for (jclass level = klass; level != nullptr; level = jni()->GetSuperclass(level)) {
    collect_interfaces(level, interfaces);
    auto position = fields.begin();
    for (jfieldID id : bookkeeping().GetClassFields(level)) {
      position = fields.insert(position, {level, id}) + 1;
    }
  }
  for (jclass inherited : interfaces) {
    index -= static_cast<jint>(bookkeeping().GetClassFields(inherited).size());
  }
  if (index < 0 || index >= std::ssize(fields)) {
    return std::nullopt;
  }
  return fields[static_cast<std::size_t>(index)];
}
