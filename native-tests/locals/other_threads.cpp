#include "variables.hpp"

CTS_TEST(set_in_loop,
         "Variables can be set and read in a thread that was suspended in the middle of a hot loop",
         spec("local")) {
  serve_other_thread(test);
}

CTS_TEST(get_parked, "Variables can be read in a thread that is parked and suspended",
         spec("local"), also_virtual()) {
  serve_other_thread(test);
}
