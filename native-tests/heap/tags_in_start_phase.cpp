#include "testing/cts.hpp"

CTS_TEST(tags_in_start_phase, "A tag can be set in the start phase, and lasts", spec("SetTag"),
         spec("GetTag"), program("ThreeObjects")) {
  test.require(Capability::tag_objects);
  jvmti().handle<VMStart>([](const VMStart&) {
    jclass klass = find_class("java/lang/Object");
    jvmti().SetTag(klass, -9);
    say(jvmti().GetPhase(), jvmti().GetTag(klass));
  });
  jvmti().enable(Event::VMStart);
  test.at("use", [] { say(jvmti().GetPhase(), jvmti().GetTag(find_class("java/lang/Object"))); });
}
