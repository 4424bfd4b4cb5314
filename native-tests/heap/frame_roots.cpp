#include "walk_tests.hpp"

CTS_NATIVE(FrameRoots, holdInNative)(JNIEnv* env, jclass klass)->void {
  label("in native", env->NewIntArray(2));
  call_java(find_method(klass, "holdInJava"), nullptr, {jlong{0}});
}

CTS_WALK_TEST(frame_roots, "A root in a frame comes with its thread, depth, method and slot",
              spec("jvmtiHeapReferenceInfoStackLocal"), spec("jvmtiHeapReferenceInfoJniLocal"),
              program("FrameRoots")) {
  label("in agent", jni()->NewIntArray(1));
  const jlong thread_id = call_java("FrameRoots.threadId").bits.j;
  const Reports roots = walks.from_roots().run(
      [](const Report& report) { return report.item == Item::frame_root && report.tag != 0; });
  std::set<std::string> lines;
  for (const Report& root : roots) {
    const FrameOfRoot& frame = root.frame;
    if (!label_of(root.tag).starts_with("in ")) {
      continue;
    }
    const bool is_in_java = root.kind == JVMTI_HEAP_REFERENCE_STACK_LOCAL;
    const jlocation location = bookkeeping().GetFrameLocation(nullptr, frame.depth).index;
    lines.insert(words(root, "on", label_of(frame.thread_tag), "at depth", frame.depth, "in",
                       frame.method, is_in_java ? words("slot", frame.slot) : "",
                       frame.thread_id.value_or(thread_id) != thread_id ? "with a wrong id" : "",
                       frame.location.value_or(location) != location ? "at a wrong location" : ""));
  }
  for (const std::string& line : lines) {
    say(line);
  }
}
