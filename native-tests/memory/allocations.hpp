// Records allocation events, so that a test can ask which of its objects had one.
#pragma once

#include <mutex>

#include "testing/cts.hpp"

/// For every event: with a wrong class, one would not seem to concern the test.
template <typename AllocationEvent>
void check_class_of(const AllocationEvent& event) {
  if (!same(event.object_klass, jni()->GetObjectClass(event.object))) {
    say("!", event, "came with", event.object_klass);
  }
}

class Allocations {
 public:
  /// Writes a line if the event has a wrong size.
  template <typename AllocationEvent>
  void add(const AllocationEvent& event) {
    if (event.size != bookkeeping().GetObjectSize(event.object)) {
      say("!", event, "came with a size that is not GetObjectSize's");
    }
    Reference<jobject> object = weak(event.object);
    const std::lock_guard lock(mutex_);
    objects_.push_back(std::move(object));
  }

  /// No other thread may be allocating the test's objects.
  jint events_for(jobject object) {
    return static_cast<jint>(
        std::ranges::count_if(objects_, [&](jobject each) { return same(each, object); }));
  }

 private:
  std::mutex mutex_;
  std::vector<Reference<jobject>> objects_;
};

inline Allocations& allocations = *new Allocations();

CTS_NATIVE(Maker, byAllocObject)(JNIEnv* env, jclass /*maker*/, jclass klass)->jobject {
  return env->AllocObject(klass);
}

CTS_NATIVE(Maker, byNewObject)(JNIEnv* env, jclass /*maker*/, jclass klass)->jobject {
  return env->NewObject(klass, env->GetMethodID(klass, "<init>", "()V"));
}

CTS_NATIVE(Maker, byNewObjectArray)(JNIEnv* env, jclass /*maker*/, jclass klass)->jobject {
  return env->NewObjectArray(5, klass, nullptr);
}

CTS_NATIVE(Maker, events)(JNIEnv* /*env*/, jclass /*maker*/, jobject object)->jint {
  return allocations.events_for(object);
}
