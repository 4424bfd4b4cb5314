#include "sampling.hpp"

CTS_TEST(sampling_disabled, "No allocation is sampled while the event is disabled",
         spec("SampledObjectAlloc"), spec("SetEventNotificationMode"), since(11)) {
  sample_everything(test);
  test.at("disable", [] { jvmti().disable(Event::SampledObjectAlloc); });
  test.at("enable", [] { jvmti().enable(Event::SampledObjectAlloc); });
}
