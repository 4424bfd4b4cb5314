#include "freed_tags.hpp"

CTS_TEST(object_free_finalizable,
         "An object that its finalizer revives is not freed, and keeps its tag", spec("ObjectFree"),
         spec("ForceGarbageCollection")) {
  offer_freed_tags(test);
  test.at("tag of", [](Call& call) { say("its tag is", jvmti().GetTag(call.object())); });
}
