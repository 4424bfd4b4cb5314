// An interpreter may fuse instructions that often come together, once it has run them a few times.
#include "path.hpp"

/// Stepping stays on during warm-up, so that the interpreter runs it whatever the VM's mode.
static void step_first_and_later_call(Test& test) {
  record_steps(test);
  test.set_up([] { jvmti().enable(Event::SingleStep); });
  test.cold_and_warm(8);
}

CTS_TEST(field_after_this, "A field instruction after aload_0 is a step of its own on every call",
         spec("SingleStep")) {
  step_first_and_later_call(test);
}

CTS_TEST(local_after_local, "Each load in a row of loads is a step of its own on every call",
         spec("SingleStep")) {
  step_first_and_later_call(test);
}

CTS_TEST(element_after_index, "An array load after its index is a step of its own on every call",
         spec("SingleStep")) {
  step_first_and_later_call(test);
}

CTS_TEST(common_pairs, "Each instruction of a common idiom is a step of its own on every call",
         spec("SingleStep")) {
  step_first_and_later_call(test);
}
