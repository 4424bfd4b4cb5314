#include "owned.hpp"
#include "testing/thread_control.hpp"
#include "testing/vantage.hpp"

CTS_TEST(suspended_threads, "A suspended thread keeps its monitors, and its contended one",
         spec("GetOwnedMonitorInfo"), spec("GetOwnedMonitorStackDepthInfo"),
         spec("GetCurrentContendedMonitor"), also_virtual()) {
  test.require({Capability::suspend, Capability::get_owned_monitor_info,
                Capability::get_owned_monitor_stack_depth_info,
                Capability::get_current_contended_monitor});
  offer_thread_control(test);
  test.at("ask", [](Call& call) {
    jthread thread = call.object(1);
    const std::string before = owned_by(thread);
    const Suspension suspension(thread);
    say(call.text(0), before, "and then", owned_by(thread), owned_with_frames_by(thread),
        "contends for", jvmti().GetCurrentContendedMonitor(thread));
  });
}
