#include <thread>

#include "walk_tests.hpp"

CTS_TEST(frozen_heap, "No value changes during a walk, though another thread is writing",
         spec("FollowReferences"), spec("IterateThroughHeap")) {
  at_walk(test, [] {
    in_turn({current.from_roots(), current.whole_heap()}, [](Walk& walk) {
      walk.klass = class_labelled("Counter");
      std::vector<jlong> counts;
      walk.visit([&](const Report& report) {
        if (report.item == Item::primitive_field) {
          counts.push_back(report.value.bits.j);
          std::this_thread::yield();
        }
        return Control::follow;
      });
      const auto [least, most] = std::ranges::minmax(counts);
      say(counts.size(), "counters are of one moment:", most - least <= 1);
    });
  });
}
