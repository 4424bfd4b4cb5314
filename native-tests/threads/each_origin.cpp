#include "life_events.hpp"
#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(each_origin, "Java, attached and agent threads run between their start and their end",
         spec("ThreadStart"), spec("ThreadEnd"), spec("RunAgentThread")) {
  offer_thread_control(test);
  trace_start_and_end();
}
