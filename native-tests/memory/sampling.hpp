#pragma once

#include "allocations.hpp"

/// Records each allocation, once Sampling.settle has returned.
inline void sample_everything(Test& test, Filter filter = Filter::own) {
  test.require(Capability::generate_sampled_object_alloc_events);
  jvmti().SetHeapSamplingInterval(0);
  record_allocations<SampledObjectAlloc>(test, filter);
}
