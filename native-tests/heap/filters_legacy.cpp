#include "walk_tests.hpp"

CTS_TEST(filters_legacy, "The object filter chooses tagged objects, untagged ones, or both",
         spec("jvmtiHeapObjectFilter"), spec("IterateOverHeap"),
         spec("IterateOverInstancesOfClass"), program("Family")) {
  at_walk(test, [] {
    jvmti().SetTag(object_named("child"), 0);
    in_turn({legacy.whole_heap(), legacy.instances(class_labelled("Parent"))}, [](Walk& walk) {
      for (const auto& [name, filter] : {std::pair{"tagged", JVMTI_HEAP_OBJECT_TAGGED},
                                         {"untagged", JVMTI_HEAP_OBJECT_UNTAGGED},
                                         {"either", JVMTI_HEAP_OBJECT_EITHER}}) {
        walk.filter = filter;
        say(name, sorted(walk.run(
                      [parent = tag_of("Parent"), child = tag_of("Child")](const Report& report) {
                        return report.class_tag == parent || report.class_tag == child;
                      })));
      }
    });
  });
}
