#include "testing/delivery.hpp"

#include "monitor_events.hpp"

static bool add_monitor_delivery_tests() {
  const std::array prefixes{"contend", "entered", "wait", "waited"};
  for (std::size_t index = 0; index < prefixes.size(); ++index) {
    DeliveredEvent subject{monitor_events[index], Capability::generate_monitor_events};
    subject.is_costly = true;
    add_delivery_tests(std::string("monitors/") + prefixes[index] + '_', subject);
  }
  return true;
}

[[maybe_unused]] static const bool delivery_tests_are_added = add_monitor_delivery_tests();
