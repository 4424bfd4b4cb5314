#include "walk_tests.hpp"

CTS_TEST(null_callbacks, "A null callback changes neither what is visited nor the other callbacks",
         spec("FollowReferences"), spec("IterateThroughHeap"), spec("jvmtiHeapCallbacks"),
         program("Graph")) {
  at_walk(test, [] {
    Items all = value_items;
    all.insert({Item::reference, Item::object});
    in_turn(current.unlimited(), [&](Walk& walk) {
      for (const Item item : all) {
        walk.omitted = all;
        walk.omitted.erase(item);
        say("only", item, "=", walk.run().size());
      }
      walk.omitted = all;
      say("none =", walk.run().size());
    });
  });
}

CTS_TEST(null_callbacks_legacy, "Each callback of IterateOverReachableObjects may be null",
         spec("IterateOverReachableObjects"), program("Graph")) {
  at_walk(test, [] {
    using enum Item;
    Walk walk = legacy.from_roots();
    for (const Items& omitted : std::vector<Items>{
             {root}, {frame_root}, {reference}, {root, frame_root}, walk.structure}) {
      walk.omitted = omitted;
      Items seen;
      const Reports references = walk.run([&](const Report& report) {
        seen.insert(report.item);
        return is_about_labelled(report);
      });
      say("without", std::vector(omitted.begin(), omitted.end()), "reports",
          std::vector(seen.begin(), seen.end()), "and", references.size(), "in the graph");
    }
  });
}
