#include "agent/references.hpp"

#include "agent/vm.hpp"

namespace cts {
namespace {

constexpr jint spare_local_references = 1024;

}  // namespace

void ReferenceDeleter::operator()(jobject reference) const {
  // Static references are destroyed after the VM is.
  if (JNIEnv* env = jni()) {
    (env->*release)(reference);
  }
}

jobject new_global_reference(jobject object) { return jni()->NewGlobalRef(object); }

jobject new_weak_reference(jobject object) { return jni()->NewWeakGlobalRef(object); }

bool same(jobject left, jobject right) { return jni()->IsSameObject(left, right) == JNI_TRUE; }

LocalFrame::LocalFrame() : env_(jni()) {
  if (env_ != nullptr && env_->PushLocalFrame(spare_local_references) != JNI_OK) {
    env_ = nullptr;
  }
}

LocalFrame::~LocalFrame() {
  if (env_ != nullptr) {
    env_->PopLocalFrame(nullptr);
  }
}

void reserve_local_references(jint count) {
  if (JNIEnv* env = jni()) {
    env->EnsureLocalCapacity(count + spare_local_references);
  }
}

}  // namespace cts
