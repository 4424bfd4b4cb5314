#include "walk_tests.hpp"

static void say_whether_roots_are(const Generation& walks, jint kind, std::string_view type) {
  const jlong mark = fresh_tag();
  walks.from_roots().visit([&](const Report& report) {
    if (report.kind == kind) {
      *report.tag_ptr = mark;
    }
    return Control::skip;
  });
  const std::vector<TaggedObject> roots = jvmti().GetObjectsWithTags({mark});
  jclass klass = find_class(type);
  const bool all_are = std::ranges::all_of(roots, [&](const TaggedObject& root) {
    return jni()->IsInstanceOf(root.object, klass) == JNI_TRUE;
  });
  say("each", show_kind(kind), "root is a", type, "=", all_are && !roots.empty());
}

CTS_WALK_TEST(root_types, "Each system class root is a class, and each thread root a thread",
              spec("JVMTI_HEAP_REFERENCE_SYSTEM_CLASS"), spec("JVMTI_HEAP_REFERENCE_THREAD"),
              program("Graph")) {
  say_whether_roots_are(walks, JVMTI_HEAP_REFERENCE_SYSTEM_CLASS, "java/lang/Class");
  say_whether_roots_are(walks, JVMTI_HEAP_REFERENCE_THREAD, "java/lang/Thread");
}
