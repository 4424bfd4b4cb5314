#pragma once

#include "testing/cts.hpp"

/// What GetObjectsWithTags finds, as [a=1, b=2].
inline std::string objects_with(const Jvmti& env, const std::vector<jlong>& tags) {
  std::vector<std::string> found;
  for (const auto& [object, tag] : env.GetObjectsWithTags(tags)) {
    found.push_back(show(object) + '=' + show(tag));
  }
  return sorted(found);
}
