#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(contended_monitor, "A thread contends for the monitor that it must enter or regain",
         spec("GetCurrentContendedMonitor"), also_virtual()) {
  test.require(Capability::get_current_contended_monitor);
  offer_thread_control(test);
  test.at("ask", [](Call& call) {
    say(call.text(0), jvmti().GetCurrentContendedMonitor(call.object(1)));
  });
}
