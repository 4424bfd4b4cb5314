#include "variables.hpp"

CTS_TEST(unused_variables,
         "A variable has its value throughout its scope, also where the code no longer uses it",
         spec("jvmtiLocalVariableEntry.start_location"), spec("local")) {
  serve_variables(Vantage::current_thread(test));
  test.cold_and_warm(200'000);
}
