#include "watches.hpp"

CTS_TEST(many_events,
         "No field event is lost, repeated or spoilt when several threads send tens of thousands",
         spec("FieldAccess"), spec("FieldModification"), also_virtual()) {
  static std::atomic<jlong> accesses;
  static std::atomic<jlong> modifications;
  static std::atomic<jlong> sum_of_locations;
  static std::atomic<jlong> sum_of_values;
  test.require(both_watch_capabilities);
  watch_classes(test, {"Counter"});
  test.on<FieldAccess>([](const FieldAccess& event) {
    ++accesses;
    sum_of_locations += event.location;
  });
  test.on<FieldModification>([](const FieldModification& event) {
    ++modifications;
    sum_of_locations += event.location;
    sum_of_values += event.new_value.i;
  });
  test.after([] {
    say(accesses.load(), "accesses and", modifications.load(), "modifications");
    say("the locations add up to", sum_of_locations.load(), "and the values to",
        sum_of_values.load());
  });
}
