#pragma once

#include <mutex>

#include "testing/cts.hpp"
#include "testing/eventually.hpp"

/// The tags that ObjectFree has brought to one environment. The test enables the event.
class FreedTags {
 public:
  explicit FreedTags(Environment& env) {
    env.require({Capability::tag_objects, Capability::generate_object_free_events});
    env.handle<ObjectFree>([this](const ObjectFree& event) {
      const std::lock_guard lock(mutex_);
      tags_.push_back(event.tag);
    });
  }

  /// Collects until so many have come, which a VM may take its time over, and once more for those
  /// that must not come. Returns them in order of value, and forgets them.
  std::vector<jlong> await(std::size_t count) {
    for (int round = 0; round < 10 && !has(count); ++round) {
      jvmti().ForceGarbageCollection();
      eventually([&] { return has(count); }, 200);
    }
    jvmti().ForceGarbageCollection();
    return take();
  }

  std::vector<jlong> take() {
    const std::lock_guard lock(mutex_);
    std::ranges::sort(tags_);
    return std::exchange(tags_, {});
  }

 private:
  bool has(std::size_t count) {
    const std::lock_guard lock(mutex_);
    return tags_.size() >= count;
  }

  std::mutex mutex_;
  std::vector<jlong> tags_;
};

/// Agent.call("tag", object, tag) tags, and Agent.call("await", heading, count) writes what is
/// freed.
inline void offer_freed_tags(Test& test) {
  static auto& freed = *new FreedTags(jvmti());
  jvmti().enable(Event::ObjectFree);
  test.at("tag", [](Call& call) { jvmti().SetTag(call.object(0), call.value(1).bits.j); });
  test.at("await", [](Call& call) {
    say(call.text(0), freed.await(static_cast<std::size_t>(call.integer(1))));
  });
}

inline void tag_garbage(const Jvmti& env, jlong tag) {
  env.SetTag(local(jni()->NewIntArray(1)), tag);
}
