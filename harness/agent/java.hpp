// Finding Java classes and members, calling them, and converting their values.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agent/values.hpp"

namespace cts {

/// Keeps this thread's events from the test's handlers, as around an upcall that is not the
/// subject.
class Untraced {
 public:
  Untraced();
  Untraced(const Untraced&) = delete;
  Untraced& operator=(const Untraced&) = delete;
  ~Untraced();

  static bool in_force();
};

/// "Point" in the test's package, or "java/lang/String". Initializes the class.
jclass find_class(std::string_view name);

/// A declared method, as "move" or "move(II)V". Does not initialize the class.
jmethodID find_method(jclass klass, std::string_view name);
/// "Point.move" or "Point.move(II)V", as a trace has it.
jmethodID find_method(std::string_view name);

Field find_field(jclass klass, std::string_view name);
/// "Point.x". The field's class is a local reference.
Field find_field(std::string_view name);

/// The first character of the method's return descriptor.
char return_type(jmethodID method);

/// Calls a static method if the receiver is null. An exception is cleared and becomes a Failure.
Value call_java(jmethodID method, jobject receiver, std::initializer_list<Value> arguments = {});
Value call_java(std::string_view static_method, std::initializer_list<Value> arguments = {});

/// Clears a pending Java exception and throws a Failure that names it.
void check_java_exception();

/// A string's modified UTF-8.
std::string text_of(jobject string);
Bytes bytes_of(jobject byte_array);
std::vector<jobject> elements_of(jobject object_array);
jobject new_string(const std::string& modified_utf8);
jobject new_byte_array(std::span<const unsigned char> bytes);

jobject box(Value primitive);
/// The primitive in an Integer, a Double and so on; any other object as it is.
Value unbox(jobject object);

}  // namespace cts
