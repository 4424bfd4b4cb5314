#include "life_events.hpp"
#include "testing/cts.hpp"

CTS_TEST(java_threads, "Each thread that Java starts sends one ThreadStart and one ThreadEnd",
         spec("ThreadStart"), spec("ThreadEnd")) {
  trace_start_and_end();
  test.cold_and_warm(20);
}
