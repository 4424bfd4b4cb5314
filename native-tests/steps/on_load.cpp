#include "path.hpp"

static void step_from_the_start(Test& test) {
  record_steps(test);
  jvmti().enable(Event::SingleStep);
  // The warm pass shows what comes of enabling it in the live phase.
  test.after([] {
    jvmti().disable(Event::SingleStep);
    jvmti().enable(Event::SingleStep);
  });
  test.cold_and_warm(1);
}

CTS_TEST(enabled_on_load, "Stepping that is enabled in Agent_OnLoad is in force in the live phase",
         spec("SingleStep"), spec("SetEventNotificationMode"), program("Backwards"),
         expected("backwards")) {
  step_from_the_start(test);
}

CTS_TEST(enabled_on_load_with_others,
         "Stepping that is enabled in Agent_OnLoad does not depend on which other events are",
         spec("SingleStep"), spec("SetEventNotificationMode"), program("Backwards"),
         expected("backwards")) {
  jvmti().handle<ThreadEnd>([](const ThreadEnd& /*event*/) {});
  jvmti().handle<ClassPrepare>([](const ClassPrepare& /*event*/) {});
  jvmti().enable(Event::ThreadEnd);
  jvmti().enable(Event::ClassPrepare);
  step_from_the_start(test);
}
