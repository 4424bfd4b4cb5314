#include "owned.hpp"

CTS_TEST(owned_in_events, "A thread owns the monitor once it has entered, and until it waits",
         spec("MonitorContendedEnter"), spec("MonitorContendedEntered"), spec("MonitorWait"),
         spec("GetOwnedMonitorInfo"), also_virtual()) {
  test.require({Capability::generate_monitor_events, Capability::get_owned_monitor_info,
                Capability::get_owned_monitor_stack_depth_info});
  const auto describe = [](const auto& event) {
    const std::vector<Location> frames = bookkeeping().GetStackTrace(nullptr);
    const auto top =
        std::ranges::find_if(frames, [](Location frame) { return is_own(frame.method); });
    say(event, "| owns", owned_by(event.thread), "in", top != frames.end() ? top->method : nullptr);
    say("locked", owned_with_frames_by(event.thread));
  };
  test.on<MonitorContendedEnter>(describe);
  test.on<MonitorContendedEntered>(describe);
  test.on<MonitorWait>(describe);
}
