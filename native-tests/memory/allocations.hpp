// Records allocation events, so that a test can ask which of its objects had one.
#pragma once

#include <mutex>

#include "testing/cts.hpp"

class Allocations {
 public:
  /// Writes a line if the event's arguments do not fit its object.
  template <typename AllocationEvent>
  void add(const AllocationEvent& event) {
    if (!same(event.object_klass, jni()->GetObjectClass(event.object))) {
      say("!", event, "came with", event.object_klass);
    }
    // The size of a class has a test of its own.
    if (event.size != bookkeeping().GetObjectSize(event.object) &&
        class_name(event.object_klass) != "java/lang/Class") {
      say("!", event, "came with a size that is not GetObjectSize's");
    }
    Reference<jobject> object = weak(event.object);
    const std::lock_guard lock(mutex_);
    objects_.push_back(std::move(object));
  }

  /// Forgets all events.
  jint events_for(jobject object) {
    std::unique_lock lock(mutex_);
    const std::vector<Reference<jobject>> objects = std::exchange(objects_, {});
    lock.unlock();
    return static_cast<jint>(
        std::ranges::count_if(objects, [&](jobject each) { return same(each, object); }));
  }

 private:
  std::mutex mutex_;
  std::vector<Reference<jobject>> objects_;
};

inline Allocations& allocations = *new Allocations();

template <typename AllocationEvent>
void record_allocations(Test& test, Filter filter) {
  test.on<AllocationEvent>([](const AllocationEvent& event) { allocations.add(event); }, filter);
}

CTS_NATIVE(Maker, byAllocObject)(JNIEnv* env, jclass /*maker*/, jclass klass)->jobject {
  return env->AllocObject(klass);
}

CTS_NATIVE(Maker, byNewObject)(JNIEnv* env, jclass /*maker*/, jclass klass)->jobject {
  return env->NewObject(klass, env->GetMethodID(klass, "<init>", "()V"));
}

CTS_NATIVE(Maker, byNewObjectArray)(JNIEnv* env, jclass /*maker*/, jclass klass)->jobject {
  return env->NewObjectArray(5, klass, nullptr);
}

CTS_NATIVE(Maker, byNewIntArray)(JNIEnv* env, jclass /*maker*/)->jobject {
  return env->NewIntArray(5);
}

CTS_NATIVE(Maker, byNewString)(JNIEnv* env, jclass /*maker*/)->jobject {
  return env->NewStringUTF("text");
}

CTS_NATIVE(Maker, events)(JNIEnv* /*env*/, jclass /*maker*/, jobject object)->jint {
  return allocations.events_for(object);
}
