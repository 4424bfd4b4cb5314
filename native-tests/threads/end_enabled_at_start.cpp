#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(end_enabled_at_start, "A thread's events can be enabled from its ThreadStart",
         spec("SetEventNotificationMode.event_thread"), spec("ThreadStart"),
         program("EachOrigin")) {
  offer_thread_control(test);
  jvmti().print(Event::ThreadEnd);
  test.on<ThreadStart>(
      [](const ThreadStart& event) { jvmti().enable(Event::ThreadEnd, event.thread); });
}
