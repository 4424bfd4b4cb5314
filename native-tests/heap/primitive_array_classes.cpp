#include "walk_tests.hpp"

CTS_WALK_TEST(primitive_array_classes, "A primitive array reports its class and nothing else",
              spec("FollowReferences"), program("PrimitiveArrays")) {
  in_turn(walks.following(), [](Walk& walk) {
    say_each(walk.run([start = tag_of("start")](const Report& report) {
      return report.item == Item::reference && report.referrer_tag != 0 &&
             report.referrer_tag != start && report.kind != JVMTI_HEAP_REFERENCE_CLASS_LOADER &&
             is_about_labelled(report);
    }));
  });
}
