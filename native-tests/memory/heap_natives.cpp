#include "testing/cts.hpp"

// The native half of the class Heap.

CTS_NATIVE(Heap, collect)(JNIEnv* /*env*/, jclass /*klass*/)->void {
  guarded([] { jvmti().ForceGarbageCollection(); });
}
