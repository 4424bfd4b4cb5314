#include "watches.hpp"

CTS_TEST(null_receiver,
         "An instruction that fails on a null object touches no field, and so sends no event",
         spec("FieldAccess.object"), spec("FieldModification.object")) {
  test.require(both_watch_capabilities);
  watch_classes(test, {"Counter"});
  // Such an event has no object, so its field ID cannot be trusted either.
  test.on<FieldAccess>([](const FieldAccess& event) { say("access of", event.object); });
  test.on<FieldModification>(
      [](const FieldModification& event) { say("modification of", event.object); });
}
