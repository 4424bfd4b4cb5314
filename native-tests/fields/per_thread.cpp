#include "watches.hpp"

CTS_TEST(
    per_thread,
    "A thread sends a field event once if it is enabled for that thread, for all threads or both",
    spec("SetEventNotificationMode.event_thread"), also_virtual()) {
  print_both_events(test);
  watch_classes(test, {"Counter"});
  offer_event_modes(test);
}
