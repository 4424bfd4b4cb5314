#include "walk_tests.hpp"

CTS_TEST(initializing_class, "A class reports its static fields while it is being initialized",
         spec("FollowReferences"), spec("jvmtiPrimitiveFieldCallback")) {
  at_walk(test, [] {
    in_turn(current.unlimited(), [](Walk& walk) {
      say_each(walk.run([](const Report& report) {
        return report.kind == JVMTI_HEAP_REFERENCE_STATIC_FIELD && is_about_labelled(report);
      }));
    });
  });
}
