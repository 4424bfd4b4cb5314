#include "unwinding.hpp"

static void unwind_other_thread(Test& test, Unwinding unwinding) {
  test.require({unwinding.capability, Capability::suspend});
  test.at("interfere", [unwinding](Call& call) {
    const Suspension suspension(call.object());
    const Section section("thread busy");
    unwinding.attempt(call.object(), jlong{40} << 32);
  });
}

CTS_TEST(pop_in_loop, "A frame can be popped in the middle of a hot loop, with no event",
         spec("PopFrame"), program("InLoop")) {
  unwind_other_thread(test, popping);
}

CTS_TEST(return_in_loop, "A return can be forced in the middle of a hot loop, with no event",
         spec("ForceEarlyReturn"), program("InLoop"), also_virtual()) {
  unwind_other_thread(test, returning);
}

CTS_TEST(pop_while_blocked, "A frame that is popped while it waits for a monitor does not keep it",
         spec("PopFrame"), program("WhileBlocked")) {
  unwind_other_thread(test, popping);
}

CTS_TEST(return_while_blocked,
         "A frame that is forced to return while it waits for a monitor does not keep it",
         spec("ForceEarlyReturn"), program("WhileBlocked")) {
  unwind_other_thread(test, returning);
}
