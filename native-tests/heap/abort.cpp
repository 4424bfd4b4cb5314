#include "walk_tests.hpp"

static void abort_at_each(const Walk& walk, const Items& items) {
  for (const Item item : items) {
    for (const Control control : {Control::abort, Control::abort_and_follow}) {
      std::optional<jint> later_calls;
      walk.visit([&](const Report& report) {
        if (later_calls) {
          ++*later_calls;
        } else if (report.item == item) {
          later_calls = 0;
          return control;
        }
        return Control::follow;
      });
      say("after", hex(static_cast<std::uint64_t>(control)), "at the first", item, "come",
          later_calls, "calls");
    }
  }
}

CTS_WALK_TEST(abort, "No callback follows one that aborts the walk", spec("jvmtiHeapVisitControl"),
              program("Graph")) {
  in_turn(walks.all(), [](Walk& walk) {
    // Roots in frames have a test of their own.
    walk.structure.erase(Item::frame_root);
    abort_at_each(walk, walk.structure);
    say("the next walk reports", walk.run({Item::reference, Item::object}).size());
  });
}

CTS_TEST(abort_at_values, "The callbacks for primitive values can abort the walk",
         spec("jvmtiHeapVisitControl"), program("Graph")) {
  at_walk(test, [] {
    in_turn(current.unlimited(), [](Walk& walk) { abort_at_each(walk, value_items); });
  });
}
