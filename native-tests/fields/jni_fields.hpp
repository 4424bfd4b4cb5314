// Reading and writing a field of any type with the JNI function for that type.
#pragma once

#include "watches.hpp"

/// Calls `action` with the instance and static getters, the two setters and the jvalue member.
template <typename Action>
Value with_jni_functions(Field field, Action action) {
#define CTS_FUNCTIONS_OF(Type, member)                                                          \
  action(&JNIEnv::Get##Type##Field, &JNIEnv::GetStatic##Type##Field, &JNIEnv::Set##Type##Field, \
         &JNIEnv::SetStatic##Type##Field, &jvalue::member)
  switch (bookkeeping().GetFieldName(field).signature.front()) {
    case 'Z':
      return CTS_FUNCTIONS_OF(Boolean, z);
    case 'B':
      return CTS_FUNCTIONS_OF(Byte, b);
    case 'C':
      return CTS_FUNCTIONS_OF(Char, c);
    case 'S':
      return CTS_FUNCTIONS_OF(Short, s);
    case 'I':
      return CTS_FUNCTIONS_OF(Int, i);
    case 'J':
      return CTS_FUNCTIONS_OF(Long, j);
    case 'F':
      return CTS_FUNCTIONS_OF(Float, f);
    case 'D':
      return CTS_FUNCTIONS_OF(Double, d);
    default:
      return CTS_FUNCTIONS_OF(Object, l);
  }
#undef CTS_FUNCTIONS_OF
}

/// The object is null for a static field.
inline Value read_field(Field field, jobject object) {
  return with_jni_functions(field, [&](auto get, auto get_static, auto...) -> Value {
    return object != nullptr ? (jni()->*get)(object, field.id)
                             : (jni()->*get_static)(field.klass, field.id);
  });
}

inline void write_field(Field field, jobject object, Value value) {
  with_jni_functions(field, [&](auto, auto, auto set, auto set_static, auto member) {
    object != nullptr ? (jni()->*set)(object, field.id, value.bits.*member)
                      : (jni()->*set_static)(field.klass, field.id, value.bits.*member);
    return value;
  });
}

/// Writes the value of each field of a Values.
inline void say_values(jobject values) {
  const Untraced untraced;
  std::vector<Value> contents;
  for (const Field field : fields_of(find_class("Values"))) {
    contents.push_back(read_field(field, values));
  }
  say(values, "holds", contents);
}

/// For the scenarios that extend Copying.
inline void watch_copying(Test& test) {
  watch_classes(test, {"Values", "Statics"});
  test.at("copied", [](Call& call) { say_values(call.object()); });
}
