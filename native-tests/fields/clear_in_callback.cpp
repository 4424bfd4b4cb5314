#include "watches.hpp"

CTS_TEST(clear_in_callback, "A callback can clear its own watch with the event's class and ID",
         spec("ClearFieldAccessWatch"), spec("ClearFieldModificationWatch"),
         program("Incrementing")) {
  trace_both_events(test);
  test.before([] { watch(find_field("Counter.count")); });
  test.on<FieldAccess>([](const FieldAccess& event) {
    jvmti().ClearFieldAccessWatch({event.field_klass, event.field});
  });
  test.on<FieldModification>([](const FieldModification& event) {
    jvmti().ClearFieldModificationWatch({event.field_klass, event.field});
  });
  test.cold_and_warm();
}
