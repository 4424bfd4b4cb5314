#pragma once

#include "testing/cts.hpp"
#include "testing/members.hpp"

/// The names of the class's status bits among those in the mask, and any bit that has no name.
inline std::string status_of(jclass klass, jint mask = ~0) {
  return show_flags(jvmti().GetClassStatus(klass) & mask,
                    {"verified", "prepared", "initialized", "error", "array", "primitive"});
}
