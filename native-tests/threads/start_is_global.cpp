#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(start_is_global, "Enabling ThreadStart for one thread is refused and has no effect",
         spec("SetEventNotificationMode"), recommended(), program("EachOrigin")) {
  offer_thread_control(test);
  jvmti().print(Event::ThreadStart);
  test.before([] {
    say(error_of([] { jvmti().enable(Event::ThreadStart, jvmti().GetCurrentThread()); }));
  });
}
