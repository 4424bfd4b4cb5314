#include "walk_tests.hpp"

CTS_WALK_TEST(roots, "JNI globals, system classes and threads are roots of their kind",
              spec("jvmtiHeapReferenceKind"), spec("FollowReferences"), program("Roots")) {
  const auto held = global(static_cast<jobject>(local(object_named("global"))));
  const auto held_array = global(static_cast<jobject>(local(object_named("global array"))));
  global(static_cast<jobject>(local(object_named("released"))));
  const auto weakly_held = weak(static_cast<jobject>(local(object_named("weak"))));
  const Reports roots = walks.from_roots().run(
      [](const Report& report) { return report.item == Item::root && report.tag != 0; });
  // An object may be a root for further reasons.
  for (const auto& [kind, names] : std::map<jint, std::vector<const char*>>{
           {JVMTI_HEAP_REFERENCE_JNI_GLOBAL, {"global", "global array", "released", "weak"}},
           {JVMTI_HEAP_REFERENCE_SYSTEM_CLASS, {"String", "Node"}},
           {JVMTI_HEAP_REFERENCE_THREAD, {"main", "waiting", "unstarted"}}}) {
    std::vector<const char*> reported = names;
    std::erase_if(reported, [&, wanted = kind](const char* name) {
      return std::ranges::none_of(roots, [&, tag = tag_of(name)](const Report& root) {
        return root.kind == wanted && root.tag == tag;
      });
    });
    say(show_kind(kind), reported);
  }
}
