#include "watches.hpp"

CTS_TEST(global_after_per_thread,
         "Enabling a field event for all threads reaches them all, although one had it already",
         spec("SetEventNotificationMode.event_thread"), also_virtual()) {
  print_both_events(test);
  watch_classes(test, {"Counter"});
  offer_event_modes(test);
}
