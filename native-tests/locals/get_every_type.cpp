#include "variables.hpp"

CTS_TEST(get_every_type, "The GetLocal functions give the exact value of a variable of each type",
         spec("GetLocalInt"), spec("GetLocalLong"), spec("GetLocalFloat"), spec("GetLocalDouble"),
         spec("GetLocalObject")) {
  serve_variables(Vantage::current_thread(test));
  test.cold_and_warm(6'000);
}

CTS_TEST(get_suspended, "Variables of each type can be read in a suspended thread", spec("local"),
         spec("GetLocalInt.thread"), program("GetEveryType"), expected("get_every_type"),
         also_virtual()) {
  serve_variables(Vantage::suspended_thread(test));
  test.cold_and_warm(6'000);
}
