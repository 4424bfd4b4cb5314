#pragma once

#include <string>

#include "faults/vocabulary.hpp"

namespace cts::faults {

/// Adds the faults of a jvalue parameter that is wrong for one type, or for some of its values.
void define_value_faults(Subject subject, std::string_view parameter);

}  // namespace cts::faults
