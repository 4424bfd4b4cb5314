#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(inside_callbacks, "In its ThreadStart and its ThreadEnd a thread is alive and whole",
         spec("ThreadStart.thread"), spec("ThreadEnd.thread"), program("EachOrigin")) {
  offer_thread_control(test);
  test.on<ThreadStart>([](const ThreadStart& event) {
    say_self_portrait("start", event.thread);
    say("listed", own_threads(jvmti().GetAllThreads()));
  });
  test.on<ThreadEnd>([](const ThreadEnd& event) { say_self_portrait("end", event.thread); });
}
