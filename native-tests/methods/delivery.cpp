#include "testing/delivery.hpp"

#include "method_events.hpp"

[[maybe_unused]] static const bool delivery_is_added =
    add_delivery_tests("methods/entry_",
                       {Event::MethodEntry, Capability::generate_method_entry_events}) &&
    add_delivery_tests("methods/exit_",
                       {Event::MethodExit, Capability::generate_method_exit_events});

CTS_TEST(blocked_thread, "Events that are enabled for all threads reach one that is blocked",
         spec("SetEventNotificationMode"), spec("MethodEntry"), also_virtual()) {
  require_method_events(test);
  jvmti().print(Event::MethodEntry);
  jvmti().print(Event::MethodExit);
  test.at("enable", [] {
    jvmti().enable(Event::MethodEntry);
    jvmti().enable(Event::MethodExit);
  });
}
