#include "sampling.hpp"

CTS_TEST(sampled_after_large_array,
         "The interval 0 still holds after a large array and a collection",
         spec("SetHeapSamplingInterval.sampling_interval"), since(11)) {
  sample_everything(test);
}
