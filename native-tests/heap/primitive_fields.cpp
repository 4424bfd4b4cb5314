#include "walk_tests.hpp"

CTS_TEST(primitive_fields, "The field callback gives each primitive field with its type and value",
         spec("jvmtiPrimitiveFieldCallback")) {
  at_walk(test, [] {
    in_turn(current.unlimited(), [](Walk& walk) { say_each(walk.run(value_items)); });
  });
}
