// Owners of JNI references and of memory that the VM allocated.
#pragma once

#include <jvmti.h>

#include <memory>
#include <type_traits>

namespace cts {

struct ReferenceDeleter {
  void (JNIEnv::*release)(jobject);
  void operator()(jobject reference) const;
};

/// Converts to the plain handle, so it can be passed wherever one is wanted.
template <typename Handle>
class Reference {
 public:
  Reference() = default;
  Reference(jobject owned, ReferenceDeleter deleter) : reference_(owned, deleter) {}
  // NOLINTNEXTLINE(*-explicit-*)
  operator Handle() const { return static_cast<Handle>(reference_.get()); }

 private:
  std::unique_ptr<std::remove_pointer_t<jobject>, ReferenceDeleter> reference_;
};

jobject new_global_reference(jobject object);
jobject new_weak_reference(jobject object);

template <typename Handle>
Reference<Handle> global(Handle object) {
  return {new_global_reference(object), {&JNIEnv::DeleteGlobalRef}};
}

template <typename Handle>
Reference<Handle> weak(Handle object) {
  return {new_weak_reference(object), {&JNIEnv::DeleteWeakGlobalRef}};
}

/// Takes over a local reference.
template <typename Handle>
Reference<Handle> local(Handle object) {
  return {object, {&JNIEnv::DeleteLocalRef}};
}

bool same(jobject left, jobject right);

/// Frees the local references made during its life. Does nothing on a thread without JNI.
class LocalFrame {
 public:
  LocalFrame();
  LocalFrame(const LocalFrame&) = delete;
  LocalFrame& operator=(const LocalFrame&) = delete;
  ~LocalFrame();

 private:
  JNIEnv* env_;
};

/// Declares references that a JVMTI function made, which checked JNI would report as a leak.
void reserve_local_references(jint count);

struct VmDeleter {
  jvmtiEnv* env;
  void operator()(void* memory) const { env->Deallocate(static_cast<unsigned char*>(memory)); }
};

template <typename T>
using VmMemory = std::unique_ptr<T, VmDeleter>;

}  // namespace cts
