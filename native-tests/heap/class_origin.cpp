#include "walk_tests.hpp"

CTS_WALK_TEST(class_origin, "A class reports its loader, its protection domain and its signers",
              spec("JVMTI_HEAP_REFERENCE_CLASS_LOADER"), spec("JVMTI_HEAP_REFERENCE_SIGNERS"),
              spec("JVMTI_HEAP_REFERENCE_PROTECTION_DOMAIN"), program("ClassOrigin")) {
  in_turn(walks.following(), [](Walk& walk) {
    say_each(walk.run([start = tag_of("start"), plain = tag_of("Plain"),
                       loader = tag_of("loader")](const Report& report) {
      return is_about_labelled(report) &&
             (report.referrer_tag == start ||
              (report.referrer_tag == plain && report.tag == loader) ||
              (report.referrer_tag == plain && report.kind == JVMTI_HEAP_REFERENCE_SIGNERS));
    }));
  });
}
