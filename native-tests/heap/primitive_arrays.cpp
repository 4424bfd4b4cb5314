#include "walk_tests.hpp"

CTS_TEST(primitive_arrays, "The array callback gives the type and elements of each primitive array",
         spec("jvmtiArrayPrimitiveValueCallback")) {
  at_walk(test, [] {
    in_turn(current.unlimited(), [](Walk& walk) {
      say_each(walk.run([](const Report& report) {
        return value_items.contains(report.item) && report.tag != 0;
      }));
    });
  });
}
