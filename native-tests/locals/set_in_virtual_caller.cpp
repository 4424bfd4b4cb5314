#include "variables.hpp"

CTS_TEST(set_in_virtual_caller,
         "Below a virtual thread's top frame, SetLocal either works or gives OPAQUE_FRAME and "
         "changes nothing",
         spec("local"), since(21)) {
  test.require(Capability::support_virtual_threads);
  serve_variables(Vantage::suspended_thread(test), Writing::at_an_event);
}
