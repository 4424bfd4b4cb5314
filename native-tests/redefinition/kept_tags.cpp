#include "changes.hpp"

CHANGE_TEST(kept_tags, "Instances keep their tags when their class changes") {
  static constexpr jlong tag = -0x1234'5678'9abc'def0;
  test.require(Capability::tag_objects);
  test.at("tag", [](Call& call) { jvmti().SetTag(call.object(), tag); });
  test.at("report", [](Call& call) {
    say("tags", jvmti().GetTag(call.object(0)), jvmti().GetTag(call.object(1)));
    for (const TaggedObject& found : jvmti().GetObjectsWithTags({tag})) {
      say("found", found.object);
    }
  });
}
