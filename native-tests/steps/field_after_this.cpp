#include "testing/cts.hpp"

CTS_TEST(field_after_this, "A getfield that follows aload_0 is a step of its own on every call",
         spec("SingleStep")) {
  test.require(Capability::generate_single_step_events);
  test.trace(Event::SingleStep);
  test.cold_and_warm(3);
}
