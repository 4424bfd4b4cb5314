#include "testing/cts.hpp"

CTS_TEST(end_per_thread, "ThreadEnd enabled for one thread is sent for that thread alone",
         spec("ThreadEnd"), spec("SetEventNotificationMode.event_thread")) {
  jvmti().print(Event::ThreadEnd);
  test.at("enable", [](Call& call) { jvmti().enable(Event::ThreadEnd, call.object()); });
}
