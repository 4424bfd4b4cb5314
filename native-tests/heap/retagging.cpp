#include "walk_tests.hpp"

static void retag_through(const Walk& walk, Item item, const char* name) {
  jobject object = object_named(name);
  const auto root = global(object);
  const jlong class_tag = jvmti().GetTag(local(jni()->GetObjectClass(object)));
  const auto replace = [&](jlong old_tag, jlong new_tag) {
    walk.visit([&](const Report& report) {
      if (report.item == item && report.tag == old_tag && report.class_tag == class_tag) {
        *report.tag_ptr = new_tag;
      }
      return avoid_library(report);
    });
    return jvmti().GetTag(object);
  };
  constexpr jlong changed = -0x1234'5678'9abc'def0;
  const jlong after_change = replace(tag_of(name), changed);
  const jlong after_clearing = replace(changed, 0);
  say(item, "changes the tag to", after_change, "clears it to", after_clearing, "and sets it to",
      replace(0, jlong{1} << 32));
  jvmti().SetTag(object, tag_of(name));
}

CTS_WALK_TEST(retagging, "A callback can change, clear and set the object's tag",
              spec("jvmtiHeapReferenceCallback.tag_ptr"),
              spec("jvmtiHeapIterationCallback.tag_ptr"), program("Graph")) {
  in_turn(walks.all(), [](Walk& walk) {
    for (const Item item : walk.structure) {
      retag_through(walk, item, "leaf");
    }
  });
}

CTS_TEST(retagging_at_values, "The callbacks for primitive values can change, clear and set a tag",
         spec("jvmtiPrimitiveFieldCallback"), spec("jvmtiArrayPrimitiveValueCallback"),
         spec("jvmtiStringPrimitiveValueCallback"), program("Graph")) {
  at_walk(test, [] {
    in_turn({current.from_object(object_named("start")), current.whole_heap()}, [](Walk& walk) {
      for (const auto& [item, name] : {std::pair{Item::primitive_field, "leaf"},
                                       {Item::primitive_array, "numbers"},
                                       {Item::string, "text"}}) {
        walk.klass = jni()->GetObjectClass(object_named(name));
        retag_through(walk, item, name);
      }
    });
  });
}
