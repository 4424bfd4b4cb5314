#include "walk_tests.hpp"

static void say_fields(const std::vector<Walk>& walks, jint kind) {
  in_turn(walks, [kind](Walk& walk) {
    say_each(walk.run(
        [kind](const Report& report) { return report.kind == kind && is_about_labelled(report); }));
  });
}

CTS_TEST(field_indices, "An instance field's index counts the fields of all supertypes, once each",
         spec("jvmtiHeapReferenceInfoField"), program("Hierarchy")) {
  at_walk(test, [] { say_fields(current.unlimited(), JVMTI_HEAP_REFERENCE_FIELD); });
}

CTS_TEST(static_field_indices, "A class reports its own static fields, numbered like the others",
         spec("jvmtiHeapReferenceInfoField"), program("Hierarchy")) {
  at_walk(test, [] { say_fields(current.unlimited(), JVMTI_HEAP_REFERENCE_STATIC_FIELD); });
}

CTS_TEST(field_indices_legacy, "A declared field's index counts the fields of all supertypes",
         spec("JVMTI_REFERENCE_FIELD"), spec("JVMTI_REFERENCE_STATIC_FIELD"),
         program("Hierarchy")) {
  at_walk(test, [] {
    // The text does not say whose supertypes count for an inherited field.
    jvmti().SetTag(object_named("inherited"), 0);
    say_fields(legacy.following(), JVMTI_HEAP_REFERENCE_FIELD);
    say_fields(legacy.following(), JVMTI_HEAP_REFERENCE_STATIC_FIELD);
  });
}
