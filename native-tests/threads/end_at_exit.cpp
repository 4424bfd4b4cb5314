#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(end_at_exit, "No ThreadEnd comes for a thread that System.exit leaves in its methods",
         spec("ThreadEnd"), exit_status(3)) {
  offer_thread_control(test);
  test.on<ThreadEnd>([](const ThreadEnd& event) {
    say(event, "with own frames", own_sites(jvmti().GetStackTrace(event.thread)));
  });
}
