#include "watches.hpp"

CTS_TEST(
    unusual_places,
    "A field is watched in a lambda, deep in a stack, on a daemon thread and from another loader",
    spec("FieldAccess"), spec("FieldModification")) {
  test.require(both_watch_capabilities);
  watch_classes(test, {"UnusualPlaces$Shared"});
  // The name of a lambda's method depends on the compiler.
  test.on<FieldAccess>([](const FieldAccess& event) { say("access at", event.location); });
  test.on<FieldModification>([](const FieldModification& event) {
    say("write of", event.new_value.j, "at", event.location);
  });
}
