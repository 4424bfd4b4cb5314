// The members of a class, and the flags that classes and members have.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "agent/jvmti.hpp"
#include "agent/vm.hpp"

namespace cts {

/// GetClassFields, with each ID beside its class.
std::vector<Field> fields_of(jclass klass, const Jvmti& env = bookkeeping());

/// The bits that are set, given their names from the lowest up. Bits without a name are in hex.
std::string show_flags(jint flags, std::initializer_list<std::string_view> names);
std::string show_class_flags(jint flags);
std::string show_field_flags(jint flags);
std::string show_method_flags(jint flags);

}  // namespace cts
