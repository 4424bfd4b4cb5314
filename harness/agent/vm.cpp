#include "agent/vm.hpp"

#include "agent/jvmti.hpp"

namespace cts {
namespace {

JavaVM* loading_vm = nullptr;

}  // namespace

void set_vm(JavaVM* vm) { loading_vm = vm; }

JavaVM* vm() { return loading_vm; }

JNIEnv* jni() {
  void* env = nullptr;
  return vm()->GetEnv(&env, JNI_VERSION_1_6) == JNI_OK ? static_cast<JNIEnv*>(env) : nullptr;
}

jvmtiEnv* new_jvmti_env() {
  void* env = nullptr;
  if (vm()->GetEnv(&env, JVMTI_VERSION_1_2) != JNI_OK) {
    throw Failure("GetEnv gave no JVMTI 1.2 environment");
  }
  return static_cast<jvmtiEnv*>(env);
}

const Jvmti& bookkeeping() {
  static const Jvmti env(new_jvmti_env(), Jvmti::Coverage::ignored);
  return env;
}

int jdk() { return release_of_jvmti_version(bookkeeping().GetVersionNumber()); }

}  // namespace cts
