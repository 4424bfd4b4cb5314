#include "control.hpp"

CTS_TEST(events_follow_thread, "An event enabled for a virtual thread follows it, not its carrier",
         spec("SetEventNotificationMode.event_thread"), spec("VirtualThreadStart"), since(21)) {
  offer_virtual_threads(test);
  test.require(Capability::generate_method_entry_events);
  offer_event_control(test, "entry", Event::MethodEntry);
  test.on<VirtualThreadStart>([](const VirtualThreadStart& event) {
    if (own_thread_name(event.thread) == "from the start") {
      jvmti().enable(Event::MethodEntry, event.thread);
    }
  });
}
