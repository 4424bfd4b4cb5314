#include "testing/cts.hpp"

CTS_TEST(dead_threads, "A thread that is not alive has no monitors to ask for",
         spec("GetOwnedMonitorInfo"), spec("GetOwnedMonitorStackDepthInfo"),
         spec("GetCurrentContendedMonitor"), also_virtual()) {
  test.require({Capability::get_owned_monitor_info, Capability::get_owned_monitor_stack_depth_info,
                Capability::get_current_contended_monitor});
  test.at("ask", [](Call& call) {
    jthread thread = call.object(1);
    say(call.text(0), error_of([&] { jvmti().GetOwnedMonitorInfo(thread); }),
        error_of([&] { jvmti().GetOwnedMonitorStackDepthInfo(thread); }),
        error_of([&] { jvmti().GetCurrentContendedMonitor(thread); }));
  });
}
