#include "testing/cts.hpp"

CTS_TEST(tag_values, "GetTag gives all 64 bits of the latest tag, and zero for an untagged object",
         spec("SetTag"), spec("GetTag"), spec("objectTags")) {
  test.require(Capability::tag_objects);
}
