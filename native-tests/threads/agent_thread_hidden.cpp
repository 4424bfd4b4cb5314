#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(agent_thread_hidden, "An agent thread is in JVMTI's lists, but in no group or Java list",
         spec("RunAgentThread")) {
  offer_thread_control(test);
  test.at("list", [](Call& call) { say_thread_lists(call.object()); });
}
