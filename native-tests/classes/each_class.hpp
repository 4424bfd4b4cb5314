#pragma once

#include "testing/cts.hpp"

/// Writes each class of the scenario EachClass, followed by what `describe` makes of it.
inline void describe_each_class(Test& test, const std::function<std::string(jclass)>& describe) {
  for (const char* sort : {"class", "interface", "nested", "primitive", "array"}) {
    test.at(sort, [describe](Call& call) { say(call.klass(), describe(call.klass())); });
  }
}
