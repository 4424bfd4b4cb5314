#include "walk_tests.hpp"

CTS_TEST(class_filter, "A class limits the reports to its direct instances, but not the visits",
         spec("FollowReferences.klass"), spec("IterateThroughHeap.klass"), program("Family")) {
  at_walk(test, [] {
    in_turn(current.unlimited(), [](Walk& walk) {
      const auto say_instances = [&](const std::string& heading, jclass klass) {
        walk.klass = klass;
        say_each(walk.run([](const Report& report) {
          return is_about_labelled(report) && report.item != Item::root;
        }),
                 heading + ':');
      };
      for (const char* name : {"Parent", "Child", "Relative", "Ancestor", "Parent[]"}) {
        say_instances(name, class_labelled(name));
      }
      say_instances("int[]", jni()->FindClass("[I"));
      say_instances("String", find_class("java/lang/String"));
      walk.filter = JVMTI_HEAP_FILTER_TAGGED;
      say_instances("untagged Parent", class_labelled("Parent"));
    });
  });
}

CTS_TEST(class_filter_legacy, "IterateOverInstancesOfClass includes the instances of subclasses",
         spec("IterateOverInstancesOfClass"), program("Family")) {
  at_walk(test, [] {
    for (const char* name : {"Parent", "Child", "Ancestor", "Child[]"}) {
      say(name, sorted(legacy.instances(class_labelled(name)).run()));
    }
    say("Object", sorted(legacy.instances(find_class("java/lang/Object")).run()));
  });
}
