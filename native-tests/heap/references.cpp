#include "walk_tests.hpp"

CTS_WALK_TEST(references, "Each reference of each reachable object is reported exactly once",
              spec("FollowReferences"), spec("jvmtiHeapReferenceCallback"), program("Graph")) {
  in_turn(walks.following(),
          [](Walk& walk) { say_each(walk.run({Item::reference, Item::object})); });
}
