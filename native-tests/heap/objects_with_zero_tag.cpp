#include "testing/cts.hpp"

CTS_TEST(objects_with_zero_tag, "GetObjectsWithTags refuses a zero, wherever it stands in the list",
         spec("GetObjectsWithTags.tags"), program("ThreeObjects"), recommended()) {
  test.require(Capability::tag_objects);
  test.at("use", [] {
    for (const auto& tags : std::vector<std::vector<jlong>>{{0}, {0, 1}, {1, 0, 2}, {1, 0}}) {
      say("with", tags, error_of([&] { jvmti().GetObjectsWithTags(tags); }));
    }
  });
}
