#include "walk_tests.hpp"

CTS_TEST(pruned_values, "Only the reference callback prunes, and that hides primitive values too",
         spec("jvmtiHeapVisitControl"), spec("IterateThroughHeap"), program("Graph")) {
  at_walk(test, [] {
    in_turn(current.unlimited(), [](Walk& walk) {
      walk.respond = [](const Report& report) {
        return value_items.contains(report.item) || report.item == Item::object
                   ? Control::skip
                   : avoid_library(report);
      };
      say("values when no other callback asks to visit:", walk.run(value_items).size());
      walk.respond = [fork = tag_of("fork")](const Report& report) {
        return report.tag == fork ? Control::skip : avoid_library(report);
      };
      say_each(walk.run(value_items), "without fork:");
    });
  });
}
