#include "two_environments.hpp"

CTS_TEST(exhaustion_delivery,
         "Each environment gets ResourceExhausted in turn, while it is enabled",
         spec("ResourceExhausted"), spec("SetEventNotificationMode"), program("Idle"),
         option("-Xmx16m")) {
  drive_two_environments<ResourceExhausted>(
      test, Capability::generate_resource_exhaustion_heap_events, "Exhaustion.exhaust");
}
