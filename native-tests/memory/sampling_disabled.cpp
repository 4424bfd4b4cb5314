#include "sampling.hpp"

CTS_TEST(sampling_disabled, "No sample goes to an environment in which the event is disabled",
         spec("SampledObjectAlloc"), spec("SetEventNotificationMode"), since(11)) {
  sample_everything(test);
  Environment::create("not enabled").print(Event::SampledObjectAlloc);
  test.at("disable", [] { jvmti().disable(Event::SampledObjectAlloc); });
  test.at("enable", [] { jvmti().enable(Event::SampledObjectAlloc); });
}
