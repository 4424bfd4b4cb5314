#include "walk_tests.hpp"

CTS_WALK_TEST(objects, "Iteration reports each object exactly once, and no reference",
              spec("IterateThroughHeap"), spec("jvmtiHeapIterationCallback"), program("Graph")) {
  in_turn({walks.whole_heap(), walks.instances(class_labelled("Node"))},
          [](Walk& walk) { say_each(walk.run({Item::reference, Item::object})); });
}
