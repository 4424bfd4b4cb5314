#include "faults/narrow/java_values.hpp"

#include <cmath>

namespace cts::faults {

void define_value_faults(Subject subject, std::string_view parameter) {
  const auto add = [&](const std::string& what, char type, void (*change)(jvalue&)) {
    fault(subject, what, value_is(type), alter<jvalue>(parameter, change));
  };
  const bool has_references = subject.callback_name().empty();
  for (const JavaType& type : java_types()) {
    if (type.code != 'L' || has_references) {
      add(type.name + "-value-is-zero", type.code, [](jvalue& value) { value.j = 0; });
    }
  }
  add("long-loses-high-bits", 'J', [](jvalue& value) { value.j = static_cast<jint>(value.j); });
  add("double-has-float-precision", 'D',
      [](jvalue& value) { value.d = static_cast<float>(value.d); });
  add("char-loses-high-byte", 'C', [](jvalue& value) { value.c &= 0xff; });
  if (!has_references) {
    return;
  }
  add("boolean-always-true", 'Z', [](jvalue& value) { value.z = JNI_TRUE; });
  add("byte-loses-sign", 'B', [](jvalue& value) { value.b &= 0x7f; });
  add("char-loses-top-bit", 'C', [](jvalue& value) { value.c &= 0x7fff; });
  add("short-loses-sign", 'S', [](jvalue& value) { value.s &= 0x7fff; });
  add("int-is-a-short", 'I', [](jvalue& value) { value.i = static_cast<jshort>(value.i); });
  add("int-loses-sign", 'I', [](jvalue& value) { value.i &= 0x7fff'ffff; });
  add("long-loses-sign", 'J', [](jvalue& value) { value.j &= 0x7fff'ffff'ffff'ffff; });
  add("float-negative-zero-is-zero", 'F', [](jvalue& value) { value.f += 0.0F; });
  add("double-negative-zero-is-zero", 'D', [](jvalue& value) { value.d += 0.0; });
  add("float-nan-is-zero", 'F', [](jvalue& value) { value.f = std::isnan(value.f) ? 0 : value.f; });
  add("double-nan-is-zero", 'D',
      [](jvalue& value) { value.d = std::isnan(value.d) ? 0 : value.d; });
  add("float-subnormal-is-zero", 'F',
      [](jvalue& value) { value.f = std::fpclassify(value.f) == FP_SUBNORMAL ? 0 : value.f; });
  add("double-subnormal-is-zero", 'D',
      [](jvalue& value) { value.d = std::fpclassify(value.d) == FP_SUBNORMAL ? 0 : value.d; });
  const auto holds_array = [parameter](Call& call) {
    return type_of(call, call.in<jvalue>(parameter).l).starts_with('[');
  };
  fault(subject, "array-value-is-null", both(value_is('L'), holds_array),
        give(parameter, jvalue{.j = 0}));
  fault(subject, "null-value-is-an-object", value_is('L'),
        alter<jvalue>(parameter, [](Call& call, jvalue& value) {
          value.l = value.l != nullptr ? value.l : thread_of(call);
        }));
}

}  // namespace cts::faults
