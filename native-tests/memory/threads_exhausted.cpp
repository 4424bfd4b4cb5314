#include "testing/cts.hpp"

CTS_TEST(threads_exhausted, "ResourceExhausted comes when a thread cannot be created",
         spec("JVMTI_RESOURCE_EXHAUSTED_THREADS")) {
  test.require(Capability::generate_resource_exhaustion_threads_events);
  test.trace(Event::ResourceExhausted);
}
