#include "testing/cts.hpp"

CTS_TEST(tags_from_many_threads, "Threads can tag at the same time, and see each other's tags",
         spec("SetTag"), spec("GetTag")) {
  test.require(Capability::tag_objects);
}
