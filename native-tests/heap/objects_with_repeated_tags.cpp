#include "tagged_objects.hpp"

CTS_TEST(objects_with_repeated_tags, "An object counts once, however often its tag is asked for",
         spec("GetObjectsWithTags.count_ptr"), program("ThreeObjects")) {
  test.require(Capability::tag_objects);
  test.at("use", [](Call& call) {
    jvmti().SetTag(call.object(0), 1);
    jvmti().SetTag(call.object(1), 2);
    say("found", objects_with(jvmti(), {1, 2, 1}));
  });
}
