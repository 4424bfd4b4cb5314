#include "testing/cts.hpp"
#include "testing/native_threads.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(agent_priority, "RunAgentThread refuses a priority out of range, and starts nothing",
         spec("RunAgentThread.priority")) {
  offer_thread_control(test);
  test.at("start", [](Call& call) {
    answer_error(call, [&] {
      start_agent_thread(call.object(), [] { say("native body"); }, call.integer(1));
    });
  });
}
