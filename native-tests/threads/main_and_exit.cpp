#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(main_and_exit, "The main thread and shutdown hooks start and end as others do",
         spec("ThreadStart"), spec("ThreadEnd"), spec("VMInit")) {
  for (const Event event : {Event::VMInit, Event::ThreadStart, Event::ThreadEnd}) {
    jvmti().print(event);
    jvmti().enable(event);
  }
  offer_thread_control(test);
}
