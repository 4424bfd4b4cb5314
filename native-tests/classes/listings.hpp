// Questions about a list of classes, most of which are the VM's own.
#pragma once

#include <map>

#include "testing/cts.hpp"

class Listing {
 public:
  explicit Listing(const std::vector<jclass>& classes) {
    for (jclass klass : classes) {
      by_hash_.emplace(bookkeeping().GetObjectHashCode(klass), klass);
    }
  }

  [[nodiscard]] std::ptrdiff_t count(jclass klass) const {
    const auto [first, last] = by_hash_.equal_range(bookkeeping().GetObjectHashCode(klass));
    return std::count_if(first, last,
                         [klass](const auto& entry) { return same(entry.second, klass); });
  }

  /// The names of the classes for which `holds` does, sorted.
  [[nodiscard]] std::string those(const std::function<bool(jclass)>& holds) const {
    std::vector<std::string> names;
    for (const auto& [hash, klass] : by_hash_) {
      if (holds(klass)) {
        names.push_back(class_name(klass));
      }
    }
    return sorted(std::move(names));
  }

  [[nodiscard]] std::string repeated() const {
    return those([this](jclass klass) { return count(klass) > 1; });
  }

  [[nodiscard]] std::string without_their_superclass() const {
    return those([this](jclass klass) {
      const auto superclass = local(jni()->GetSuperclass(klass));
      return superclass != nullptr && count(superclass) == 0;
    });
  }

  /// Writes how many of the classes in a Java array are listed, and names the others.
  void say_coverage(const std::string& label, jobject classes) const {
    std::vector<jobject> missing = elements_of(classes);
    const auto found = std::erase_if(
        missing, [this](jobject klass) { return count(static_cast<jclass>(klass)) > 0; });
    say(label + ':', found, "listed", missing.empty() ? "" : words("and not", missing));
  }

 private:
  std::multimap<jint, jclass> by_hash_;
};

/// Adds "loaded", which takes a label and classes, and "initiated", which also takes a loader.
inline void offer_listings(Test& test) {
  test.at("loaded", [](Call& call) {
    Listing(jvmti().GetLoadedClasses()).say_coverage(call.text(0), call.object(1));
  });
  test.at("initiated", [](Call& call) {
    Listing(jvmti().GetClassLoaderClasses(call.object(2)))
        .say_coverage(call.text(0), call.object(1));
  });
}
