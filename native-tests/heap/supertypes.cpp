#include "walk_tests.hpp"

CTS_WALK_TEST(supertypes,
              "A class reports its superclass, unless Object, and its direct interfaces",
              spec("JVMTI_HEAP_REFERENCE_SUPERCLASS"), spec("JVMTI_HEAP_REFERENCE_INTERFACE"),
              program("Hierarchy")) {
  label("Object", find_class("java/lang/Object"));
  std::set<jlong> types;
  for (const char* name : {"Top", "Left", "Right", "Base", "Middle", "Derived"}) {
    types.insert(tag_of(name));
  }
  in_turn(walks.following(), [&](Walk& walk) {
    Reports reports = walk.run([&](const Report& report) {
      return is_about_labelled(report) && types.contains(report.referrer_tag) &&
             report.kind != JVMTI_HEAP_REFERENCE_STATIC_FIELD;
    });
    for (Report& report : reports) {
      // Heap 1.0 has no kind for a superclass.
      if (&walks == &legacy && report.kind != JVMTI_HEAP_REFERENCE_INTERFACE) {
        report.kind = JVMTI_HEAP_REFERENCE_SUPERCLASS;
      }
    }
    say_each(reports);
  });
}
