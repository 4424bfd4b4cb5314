#include "walk_tests.hpp"

CTS_TEST(special_objects, "Records, enums, hidden classes and references report their fields",
         spec("FollowReferences"), spec("jvmtiHeapReferenceInfoField"), since(17)) {
  at_walk(test, [] {
    const auto is_own_content = [value = tag_of("value")](const Report& report) {
      return report.item == Item::primitive_field
                 ? report.value.type == 'J' && report.tag != 0 && is_about_labelled(report)
                 : is_about_labelled(report) &&
                       (report.tag == value || report.kind == JVMTI_HEAP_REFERENCE_CLASS);
    };
    say_each(current.from_object(object_named("start")).run(is_own_content));
  });
}
