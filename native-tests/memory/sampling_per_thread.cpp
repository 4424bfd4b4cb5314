#include "thread_filter.hpp"

CTS_TEST(sampling_per_thread, "SampledObjectAlloc can be enabled for one thread alone",
         spec("SampledObjectAlloc"), spec("SetEventNotificationMode.event_thread"), since(11),
         expected("per_thread")) {
  test.require(Capability::generate_sampled_object_alloc_events);
  jvmti().SetHeapSamplingInterval(0);
  offer_thread_filter<SampledObjectAlloc>(test);
}
