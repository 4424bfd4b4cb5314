#include "walk_tests.hpp"

CTS_WALK_TEST(class_objects, "The class tag of a class is the tag of java.lang.Class",
              spec("jvmtiHeapIterationCallback.class_tag"),
              spec("jvmtiHeapReferenceCallback.referrer_class_tag"), program("ClassObjects")) {
  in_turn(
      {walks.from_object(object_named("start")), walks.from_roots(), walks.whole_heap(),
       walks.instances(class_labelled("Class"))},
      [](Walk& walk) {
        std::set<std::string> seen;
        for (const Report& report : walk.run([](const Report& each) { return each.tag != 0; })) {
          if (report.tag != tag_of("start")) {
            seen.insert(words(label_of(report.tag), "is a", label_of(report.class_tag)));
          }
        }
        for (const std::string& line : seen) {
          say(line);
        }
      });
}

CTS_TEST(class_sizes, "A walk gives a class the size that GetObjectSize does",
         spec("jvmtiHeapIterationCallback.size"), program("ClassObjects")) {
  at_walk(test, [] {
    const auto is_tagged = [](const Report& report) { return report.tag != 0; };
    bool agree = true;
    for (const Report& report : current.instances(class_labelled("Class")).run(is_tagged)) {
      const jlong size = jvmti().GetObjectSize(local(object_named(label_of(report.tag))));
      agree = agree && report.size.value_or(size) == size;
    }
    say("the sizes agree:", agree);
  });
}
