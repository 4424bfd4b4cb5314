#include "life_events.hpp"
#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(end_per_thread, "ThreadEnd is sent once if it is enabled for the thread or globally",
         spec("ThreadEnd"), spec("SetEventNotificationMode.event_thread")) {
  offer_start_and_end(test);
  offer_thread_control(test);
}
