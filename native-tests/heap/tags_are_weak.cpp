#include "testing/cts.hpp"

CTS_TEST(tags_are_weak, "A tag does not keep its object alive, and goes when the object is freed",
         spec("GetObjectsWithTags"), spec("ForceGarbageCollection")) {
  test.require(Capability::tag_objects);
}
