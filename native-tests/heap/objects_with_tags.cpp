#include <numeric>

#include "tagged_objects.hpp"

CTS_TEST(objects_with_tags, "GetObjectsWithTags gives each object that has one of the tags",
         spec("GetObjectsWithTags"), program("ThreeObjects")) {
  test.require(Capability::tag_objects);
  test.at("use", [](Call& call) {
    constexpr jlong wide = (jlong{1} << 32) + 5;
    say("before any tagging", objects_with(jvmti(), {5}));
    jvmti().SetTag(call.object(0), 5);
    jvmti().SetTag(call.object(1), wide);
    jvmti().SetTag(call.object(2), -5);
    for (const std::vector<jlong>& tags : std::vector<std::vector<jlong>>{
             {}, {5}, {wide}, {-5}, {6}, {-5, 6, 5}, {5, wide, -5}, {-5, wide, 5}}) {
      say("with", tags, objects_with(jvmti(), tags));
    }
    jvmti().SetTag(call.object(2), 5);
    say("shared", objects_with(jvmti(), {5, -5}));
    std::vector<jlong> many(2000);
    std::iota(many.rbegin(), many.rend(), 5);
    say("last of many", objects_with(jvmti(), many));

    const std::array tags{wide};
    jint count = -1;
    jobject* objects = nullptr;
    jlong* found = nullptr;
    jvmti().check<Function::GetObjectsWithTags>(1, tags.data(), &count, &objects, nullptr);
    say("only objects", jvmti().take(objects, std::exchange(count, -1)));
    jvmti().check<Function::GetObjectsWithTags>(1, tags.data(), &count, nullptr, &found);
    say("only tags", jvmti().take(found, std::exchange(count, -1)));
    jvmti().check<Function::GetObjectsWithTags>(1, tags.data(), &count, nullptr, nullptr);
    say("only the count", count);
  });
}
