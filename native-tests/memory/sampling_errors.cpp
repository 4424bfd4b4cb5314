#include "testing/cts.hpp"

CTS_TEST(sampling_errors,
         "SetHeapSamplingInterval refuses a negative interval, and takes any other",
         spec("SetHeapSamplingInterval"), since(11), program("Idle"), recommended()) {
  test.require(Capability::generate_sampled_object_alloc_events);
  test.after([] {
    for (const jint interval : {-1, INT32_MIN, 0, 1, INT32_MAX}) {
      say(interval, jvmti().call<Function::SetHeapSamplingInterval>(interval));
    }
  });
}
