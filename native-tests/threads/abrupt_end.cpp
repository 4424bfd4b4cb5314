#include "life_events.hpp"
#include "testing/cts.hpp"

CTS_TEST(abrupt_end, "A thread that ends by an exception, or interrupted, still sends ThreadEnd",
         spec("ThreadEnd")) {
  trace_start_and_end();
}
