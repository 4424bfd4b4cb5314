#include "sampling.hpp"

CTS_TEST(sampled_kinds, "At the interval 0, each allocation is sampled once, however it was made",
         spec("SampledObjectAlloc"), spec("SetHeapSamplingInterval"), since(11), also_virtual()) {
  sample_everything(test, Filter::everything);
}
