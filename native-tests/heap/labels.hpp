// Tags that stand for names, by which a test knows an object in a heap callback.
#pragma once

#include <map>

#include "testing/cts.hpp"

inline std::map<jlong, std::string> labels;

/// A tag that uses all 64 bits and is far from the others.
inline jlong fresh_tag() {
  static std::uint64_t latest = 0;
  latest += 0x9e37'79b9'7f4a'7c15;
  return static_cast<jlong>(latest);
}

/// Names the object, and tags it in the test's first environment.
inline jlong label(const std::string& name, jobject object) {
  const jlong tag = fresh_tag();
  labels.emplace(tag, name);
  name_object(name, object);
  jvmti().SetTag(object, tag);
  return tag;
}

inline jlong tag_of(std::string_view name) {
  for (const auto& [tag, labelled] : labels) {
    if (labelled == name) {
      return tag;
    }
  }
  throw Failure(words("no object has the label", name));
}

inline std::string label_of(jlong tag) {
  if (const auto found = labels.find(tag); found != labels.end()) {
    return found->second;
  }
  return tag == 0 ? "untagged" : words("tag", hex(static_cast<std::uint64_t>(tag)));
}

inline jclass class_labelled(std::string_view name) {
  return static_cast<jclass>(object_named(name));
}
