#include "walk_tests.hpp"

static std::set<std::string> answers;

CTS_NATIVE(CompiledFrames, look)(JNIEnv* /*env*/, jclass /*klass*/, jint call)->void {
  if (call % 10'000 != 0) {
    return;
  }
  for (Walk walk : {current.from_roots(), current.whole_heap()}) {
    walk.klass = class_labelled("Node");
    bool is_found = false;
    walk.visit([&, node = tag_of("Node")](const Report& report) {
      is_found |= report.item == Item::primitive_field && report.class_tag == node &&
                  report.value.bits.i == call + 1;
      return Control::follow;
    });
    answers.insert(is_found ? "a walk finds it" : "a walk misses it");
  }
}

CTS_TEST(compiled_frames, "A walk finds an object that never leaves a hot method",
         spec("FollowReferences"), spec("IterateThroughHeap")) {
  at_walk(test, [] {
    for (const std::string& answer : answers) {
      say(answer);
    }
  });
}
