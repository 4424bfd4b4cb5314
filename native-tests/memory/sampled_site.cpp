#include <map>

#include "allocations.hpp"

CTS_TEST(sampled_site, "A sample comes in the allocating frame, whether its method is cold or hot",
         spec("SampledObjectAlloc"), since(11)) {
  static std::map<std::string, jint> sites;
  test.require(Capability::generate_sampled_object_alloc_events);
  jvmti().SetHeapSamplingInterval(0);
  test.on<SampledObjectAlloc>([](const SampledObjectAlloc& event) {
    jmethodID method = bookkeeping().GetFrameLocation(nullptr, 0).method;
    if (facts_of(method).name.starts_with("SampledSite.")) {
      ++sites[show(method)];
    } else {
      allocations.add(event);
    }
  });

  test.after([] {
    for (const auto& [method, count] : sites) {
      say(count, "in", method);
    }
  });
}
