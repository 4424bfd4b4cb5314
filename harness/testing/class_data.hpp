// Reading and replacing the class file that a ClassFileLoadHook event carries.
#pragma once

#include <functional>
#include <string_view>

#include "testing/environment.hpp"

namespace cts {

/// True if the event has this name, given as for find_class().
bool is_about(const ClassFileLoadHook& event, std::string_view class_name);

Bytes class_data(const ClassFileLoadHook& event);
void replace_class_data(const Jvmti& env, const ClassFileLoadHook& event, const Bytes& data);

/// The bytes with the first occurrence of a text replaced by another of its length.
Bytes edited(Bytes data, std::string_view text, std::string_view replacement);

/// Makes the environment transform each of the test's classes that has the constant
/// "stamps:......". It writes the event with the stamps that it finds, and puts its own in place of
/// the first dot. While `stamp` gives a blank, it leaves the class alone.
void stamp_classes(Environment& env, std::function<char()> stamp);
void stamp_classes(Environment& env, char stamp);

}  // namespace cts
