#include "walk_tests.hpp"

CTS_TEST(strings, "The string callback gives the UTF-16 code units of each string",
         spec("jvmtiStringPrimitiveValueCallback")) {
  at_walk(test, [] {
    in_turn(current.unlimited(), [](Walk& walk) {
      say_each(walk.run([](const Report& report) {
        return (report.item == Item::string || report.item == Item::primitive_array) &&
               report.tag != 0;
      }));
    });
  });
}
