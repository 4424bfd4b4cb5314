#include "jni_fields.hpp"

CTS_TEST(touched_by_callback, "A callback's own JNI calls and upcalls trigger watches",
         spec("SetFieldAccessWatch"), spec("SetFieldModificationWatch"), spec("eventIntro"),
         program("Incrementing"), also_virtual()) {
  test.require(both_watch_capabilities);
  watch_classes(test, {"Counter"});
  on_both_events(test, [](const auto& event) {
    say(event);
    if (event.object != nullptr) {
      call_java("Counter.mark");
      const Field shared = find_field("Counter.shared");
      write_field(shared, nullptr, read_field(shared, nullptr));
      say("callback returns");
    }
  });
}
