#include "thread_filter.hpp"

CTS_TEST(exhaustion_per_thread, "ResourceExhausted can be enabled for one thread alone",
         spec("ResourceExhausted"), spec("SetEventNotificationMode.event_thread"),
         program("Exhaustion"), expected("per_thread"), option("-Xmx16m")) {
  test.require(Capability::generate_resource_exhaustion_heap_events);
  offer_thread_filter<ResourceExhausted>(test);
}
