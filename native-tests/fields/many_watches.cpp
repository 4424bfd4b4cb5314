#include "watches.hpp"

CTS_TEST(many_watches,
         "Hundreds of watches work at once, far into a large object and a large method",
         spec("SetFieldAccessWatch"), spec("SetFieldModificationWatch"),
         spec("FieldAccess.location"), library("asm.jar")) {
  static std::vector<jfieldID> watched;
  static std::size_t events;
  test.require(both_watch_capabilities);
  test.at("watch", [](Call& call) {
    const std::vector<Field> fields = fields_of(call.klass());
    for (std::size_t index = 15; index < fields.size(); index += 16) {
      watch(fields[index]);
      watched.push_back(fields[index].id);
    }
  });
  on_both_events(test, [](const auto& event) {
    const std::size_t turn = events++ / 2;
    if (turn % 100 == 11 || event.field != watched.at(turn)) {
      say(event);
    }
  });
  test.after([] { say(events, "events for", watched.size(), "fields"); });
}
