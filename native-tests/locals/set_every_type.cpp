#include "variables.hpp"

CTS_TEST(set_every_type, "The SetLocal functions change a variable of each type, and no other",
         spec("SetLocalInt"), spec("SetLocalLong"), spec("SetLocalFloat"), spec("SetLocalDouble"),
         spec("SetLocalObject")) {
  serve_variables(Vantage::current_thread(test));
  test.cold_and_warm(6'000);
}

CTS_TEST(set_in_callback, "An event callback can set the variables of its thread's top frame",
         spec("local"), spec("SetLocalInt.depth"), program("SetEveryType"),
         expected("set_every_type")) {
  serve_variables(Vantage::current_thread(test), Writing::at_an_event);
  test.cold_and_warm(6'000);
}

CTS_TEST(set_suspended_at_event,
         "Variables can be set in the top frame of a thread that is suspended at an event",
         spec("local"), program("SetEveryType"), expected("set_every_type"), also_virtual()) {
  serve_variables(Vantage::suspended_thread(test), Writing::at_an_event);
  test.cold_and_warm(6'000);
}
