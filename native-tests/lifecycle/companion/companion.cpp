#include "companion.hpp"

#include <jvmti.h>

#include <cstring>

extern "C" {

JNIEXPORT Companion cts_companion{};

JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM* vm, char* options, void* /*reserved*/) {
  ++cts_companion.loads;
  cts_companion.vm = vm;
  cts_companion.options = options != nullptr ? strdup(options) : nullptr;
  return JNI_OK;
}

JNIEXPORT jint JNICALL Agent_OnAttach(JavaVM* vm, char* options, void* /*reserved*/) {
  return cts_companion.on_attach != nullptr ? cts_companion.on_attach(vm, options) : JNI_ERR;
}

JNIEXPORT void JNICALL Agent_OnUnload(JavaVM* vm) {
  if (cts_companion.on_unload != nullptr) {
    cts_companion.on_unload(vm);
  }
}

JNIEXPORT jint JNICALL Java_lifecycle_NativeSearch_inBoth(JNIEnv* /*env*/, jclass /*klass*/) {
  return 2;
}

}  // extern "C"
