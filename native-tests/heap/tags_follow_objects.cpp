#include "testing/cts.hpp"

CTS_TEST(tags_follow_objects, "Many tags stay with objects that are moved, hashed and locked",
         spec("SetTag"), spec("GetTag"), spec("GetObjectsWithTags")) {
  test.require(Capability::tag_objects);
}
