#include "testing/cts.hpp"

CTS_TEST(return_values, "MethodExit carries the returned value", spec("MethodExit.return_value"),
         also_virtual()) {
  test.require(Capability::generate_method_exit_events);
  test.trace(Event::MethodExit);
  test.cold_and_warm();
}
