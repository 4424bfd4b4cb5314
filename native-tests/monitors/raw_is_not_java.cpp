#include "raw.hpp"

CTS_TEST(raw_is_not_java, "A raw monitor is neither owned nor contended as Java monitors are",
         spec("GetOwnedMonitorInfo"), spec("GetCurrentContendedMonitor")) {
  test.require({Capability::get_owned_monitor_info, Capability::get_current_contended_monitor});
  test.at("ask", [](Call& call) {
    say(call.text(0), "owns", jvmti().GetOwnedMonitorInfo(call.object(1)), "contends for",
        jvmti().GetCurrentContendedMonitor(call.object(1)));
  });
}
