#include "watches.hpp"

CTS_TEST(enable_and_disable,
         "A watch sends an event only while that event is enabled, even in a running method",
         spec("SetEventNotificationMode"), spec("enablingevents"), also_virtual()) {
  print_both_events(test);
  watch_classes(test, {"Counter"});
  offer_event_modes(test);
  test.cold_and_warm(3000);
}
