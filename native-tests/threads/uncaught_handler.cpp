#include "testing/cts.hpp"

CTS_TEST(uncaught_handler, "An uncaught exception's handler runs as any method, before ThreadEnd",
         spec("ThreadEnd"), spec("MethodExit.was_popped_by_exception")) {
  test.require(Capability::generate_method_exit_events);
  test.trace(Event::MethodExit);
  test.trace(Event::ThreadEnd);
}
