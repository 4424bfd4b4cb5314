#include "variables.hpp"

CTS_TEST(method_kinds,
         "Variables can be read and set in each kind of method, and each type in slot 0",
         spec("local"), spec("GetLocalInt.slot"), spec("SetLocalInt.slot")) {
  serve_variables(Vantage::current_thread(test));
}
