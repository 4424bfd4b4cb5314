#include "walk_tests.hpp"

/// Heap 1.0 has no kind for a superclass, so any reference to it will do, and more than one.
static void settle_superclass_kinds(Reports& reports) {
  std::set<jlong> subclasses;
  for (Report& report : reports) {
    jclass superclass = jni()->GetSuperclass(class_labelled(label_of(report.referrer_tag)));
    if (superclass != nullptr && report.tag == jvmti().GetTag(superclass) &&
        report.tag != tag_of("Object") && subclasses.insert(report.referrer_tag).second) {
      report.kind = JVMTI_HEAP_REFERENCE_SUPERCLASS;
      report.index = -1;
    }
  }
  std::erase_if(reports,
                [](const Report& report) { return report.kind == JVMTI_HEAP_REFERENCE_CLASS; });
}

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
      return types.contains(report.referrer_tag) &&
             report.kind != JVMTI_HEAP_REFERENCE_STATIC_FIELD;
    });
    if (&walks == &legacy) {
      settle_superclass_kinds(reports);
    }
    std::erase_if(reports, std::not_fn(is_about_labelled));
    say_each(reports);
  });
}
