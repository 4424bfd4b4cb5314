#include "control.hpp"
#include "testing/native_threads.hpp"

CTS_TEST(no_agent_thread, "RunAgentThread refuses a virtual thread, and leaves it unstarted",
         spec("RunAgentThread.thread"), since(21), recommended()) {
  offer_virtual_threads(test);
  test.at("run", [](Call& call) {
    say(error_of([&] { start_agent_thread(call.object(), [] { say("native body"); }); }),
        state_of(call.object()));
  });
}
