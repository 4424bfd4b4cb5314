#include "walk_tests.hpp"

CTS_WALK_TEST(array_elements, "An array reports its class, and each element that is not null",
              spec("jvmtiHeapReferenceInfoArray"), program("ArrayElements")) {
  in_turn(walks.following(), [](Walk& walk) { say_each(walk.run({Item::reference})); });
}
