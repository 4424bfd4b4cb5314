#include "walk_tests.hpp"

CTS_TEST(filtered_roots, "The filter flags and the class apply to roots as well",
         spec("FollowReferences.heap_filter"), spec("FollowReferences.klass"), program("Graph")) {
  at_walk(test, [] {
    const auto node = global(object_named("leaf"));
    const auto array = global(object_named("numbers"));
    const auto untagged = global(object_named("fork"));
    jvmti().SetTag(untagged, 0);
    const auto say_roots = [](std::string_view heading, jint filter, jclass klass) {
      Walk walk = current.from_roots();
      walk.filter = filter;
      walk.klass = klass;
      walk.respond = [](const Report&) { return Control::skip; };
      std::set<std::string> roots;
      for (const Report& root : walk.run([](const Report& report) {
             return (report.tag != 0 || report.class_tag != 0) &&
                    (report.kind == JVMTI_HEAP_REFERENCE_JNI_GLOBAL ||
                     report.kind == JVMTI_HEAP_REFERENCE_JNI_LOCAL);
           })) {
        if (root.tag != tag_of("Node")) {
          roots.insert(show(root));
        }
      }
      say(heading, std::vector(roots.begin(), roots.end()));
    };
    say_roots("without tagged", JVMTI_HEAP_FILTER_TAGGED, nullptr);
    say_roots("without untagged", JVMTI_HEAP_FILTER_UNTAGGED, nullptr);
    say_roots("without class-tagged", JVMTI_HEAP_FILTER_CLASS_TAGGED, nullptr);
    say_roots("without class-untagged", JVMTI_HEAP_FILTER_CLASS_UNTAGGED, nullptr);
    say_roots("only int[]", 0, jni()->GetObjectClass(array));
  });
}
