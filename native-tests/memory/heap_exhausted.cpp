#include "testing/cts.hpp"

CTS_NATIVE(HeapExhausted, byJni)(JNIEnv* env, jclass /*klass*/, jint length)->jobject {
  return env->NewLongArray(length);
}

CTS_TEST(heap_exhausted, "ResourceExhausted comes before each OutOfMemoryError of a full heap",
         spec("ResourceExhausted"), option("-Xmx16m"), also_virtual()) {
  test.require(Capability::generate_resource_exhaustion_heap_events);
  test.on<ResourceExhausted>([](const ResourceExhausted& event) {
    say(event, event.description != nullptr ? "with a description" : "");
  });
}
