#include "testing/members.hpp"

#include "agent/show.hpp"

namespace cts {

std::vector<Field> fields_of(jclass klass, const Jvmti& env) {
  std::vector<Field> fields;
  for (jfieldID id : env.GetClassFields(klass)) {
    fields.push_back({klass, id});
  }
  return fields;
}

std::string show_flags(jint flags, std::initializer_list<std::string_view> names) {
  std::vector<std::string> shown;
  auto unnamed = static_cast<std::uint32_t>(flags);
  std::uint32_t bit = 1;
  for (const std::string_view name : names) {
    if ((unnamed & bit) != 0 && !name.empty()) {
      shown.emplace_back(name);
      unnamed &= ~bit;
    }
    bit <<= 1;
  }
  if (unnamed != 0) {
    shown.push_back(hex(unnamed));
  }
  return show_list(shown);
}

std::string show_class_flags(jint flags) {
  return show_flags(flags, {"public", "private", "protected", "static", "final", "super", "", "",
                            "", "interface", "abstract", "", "synthetic", "annotation", "enum"});
}

std::string show_field_flags(jint flags) {
  return show_flags(flags, {"public", "private", "protected", "static", "final", "", "volatile",
                            "transient", "", "", "", "", "synthetic", "", "enum"});
}

std::string show_method_flags(jint flags) {
  return show_flags(flags, {"public", "private", "protected", "static", "final", "synchronized",
                            "bridge", "varargs", "native", "", "abstract", "strict", "synthetic"});
}

}  // namespace cts
