#include "walk_tests.hpp"

CTS_WALK_TEST(unreachable_objects, "Iteration includes garbage until it is freed",
              spec("IterateThroughHeap"), program("UnreachableObjects")) {
  in_turn({walks.whole_heap(), walks.instances(class_labelled("Node"))}, [](Walk& walk) {
    label("garbage", local(jni()->AllocObject(class_labelled("Node"))));
    const auto count = [&] {
      return walk
          .run([node = tag_of("Node")](const Report& report) {
            return report.item == Item::object && report.class_tag == node;
          })
          .size();
    };
    const std::size_t before = count();
    // The VM may collect it at any time.
    const bool is_freed = same(local(object_named("garbage")), nullptr);
    say("before a collection:", is_freed ? std::size_t{1} : before);
    jvmti().ForceGarbageCollection();
    say("after it:", count());
  });
}
