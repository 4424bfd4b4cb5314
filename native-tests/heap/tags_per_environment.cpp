#include "tagged_objects.hpp"

CTS_TEST(tags_per_environment, "The tags of one environment are not visible in another",
         spec("objectTags"), program("ThreeObjects")) {
  test.require(Capability::tag_objects);
  Environment& other = Environment::create();
  other.require(Capability::tag_objects);
  test.at("use", [&other](Call& call) {
    const auto after = [&](std::string_view change) {
      say(change, "| first", jvmti().GetTag(call.object()), objects_with(jvmti(), {1, 2}),
          "| second", other.GetTag(call.object()), objects_with(other, {1, 2}));
    };
    jvmti().SetTag(call.object(), 1);
    after("tagged in the first");
    other.SetTag(call.object(), 2);
    other.SetTag(call.object(1), 1);
    after("tagged in the second");
    jvmti().SetTag(call.object(), 0);
    after("untagged in the first");
    jvmti().SetTag(call.object(), 2);
    other.dispose();
    jvmti().ForceGarbageCollection();
    say("without the second", objects_with(jvmti(), {1, 2}));
  });
}
