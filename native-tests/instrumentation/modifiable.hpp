#pragma once

#include "testing/cts.hpp"

/// Ends the test as unsupported if the system class is one that this VM keeps as it is.
inline void require_modifiable(std::string_view name) {
  if (!bookkeeping().IsModifiableClass(find_class(name))) {
    unsupported(words("the JVM cannot modify", name));
  }
}
