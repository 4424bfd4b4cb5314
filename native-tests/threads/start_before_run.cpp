#include "testing/cts.hpp"

CTS_TEST(start_before_run, "ThreadStart comes before the entry of the thread's initial method",
         spec("ThreadStart"), spec("MethodEntry")) {
  test.require(Capability::generate_method_entry_events);
  test.trace(Event::ThreadStart);
  test.on<MethodEntry>(
      [](const MethodEntry& event) {
        if (facts_of(event.method).name == "StartBeforeRun$Subclass.run()V") {
          say(event);
        }
      },
      Filter::everything);
}
