#include "life_events.hpp"
#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(global_enabling, "ThreadStart and ThreadEnd are each sent just while it is enabled",
         spec("SetEventNotificationMode"), spec("ThreadStart"), spec("ThreadEnd")) {
  offer_start_and_end(test);
  offer_thread_control(test);
}
