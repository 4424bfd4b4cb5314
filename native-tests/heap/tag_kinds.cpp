#include "testing/cts.hpp"

CTS_TEST(tag_kinds, "Every kind of object has a tag of its own, which a copy does not share",
         spec("SetTag"), spec("GetTag"), spec("GetObjectsWithTags"), also_virtual()) {
  test.require(Capability::tag_objects);
  test.at("through other handles", [](Call& call) {
    jvmti().SetTag(global(call.object()), 11);
    say("set through a global handle, read through a weak one",
        jvmti().GetTag(weak(call.object())));
  });
}
