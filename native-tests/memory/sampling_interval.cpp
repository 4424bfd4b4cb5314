#include "testing/cts.hpp"

CTS_TEST(sampling_interval,
         "On average a thread is sampled once an interval, which is 512 KB at first",
         spec("SetHeapSamplingInterval"), spec("SampledObjectAlloc"), since(11)) {
  static thread_local jint samples;
  test.require(Capability::generate_sampled_object_alloc_events);
  test.on<SampledObjectAlloc>([](const SampledObjectAlloc&) { ++samples; }, Filter::everything);
  test.at("set", [](Call& call) { jvmti().SetHeapSamplingInterval(call.integer()); });
  test.at("take", [](Call& call) { call.answer(std::exchange(samples, 0)); });
}
