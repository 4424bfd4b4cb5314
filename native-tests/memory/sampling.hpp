#pragma once

#include "allocations.hpp"

/// Records each allocation of the test's objects, once Sampling.settle has returned.
inline void sample_everything(Test& test) {
  test.require(Capability::generate_sampled_object_alloc_events);
  jvmti().SetHeapSamplingInterval(0);
  test.on<SampledObjectAlloc>([](const SampledObjectAlloc& event) { allocations.add(event); });
}
