#include "watches.hpp"

CTS_TEST(event_arguments,
         "A field event has the field's class and ID, and the location of the top frame",
         spec("FieldAccess.field_klass"), spec("FieldAccess.field"), spec("FieldAccess.location"),
         spec("FieldModification.field_klass"), spec("FieldModification.field"),
         spec("FieldModification.location"), also_virtual()) {
  test.require(both_watch_capabilities);
  watch_classes(test, {"Counter"});
  on_both_events(test, [](const auto& event) {
    const Field watched = find_field(event.object != nullptr ? "Counter.count" : "Counter.shared");
    say(event);
    say("in", event.field_klass, "with the watched ID", event.field == watched.id, "on",
        event.thread);
    say("frames", own_sites(bookkeeping().GetStackTrace(nullptr)));
  });
}
