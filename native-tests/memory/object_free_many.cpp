#include <numeric>

#include "freed_tags.hpp"
#include "testing/callback_safe.hpp"

CTS_TEST(object_free_many,
         "None of many ObjectFree events is lost, and safe functions work in them",
         spec("ObjectFree"), program("Idle")) {
  static auto& freed = *new FreedTags(jvmti());
  jvmti().handle<ObjectFree>([](const ObjectFree& event) {
    if (event.tag == 1) {
      say(use_callback_safe_functions(jvmti()));
    }
  });
  jvmti().enable(Event::ObjectFree);
  test.after([] {
    std::vector<jlong> tags(20'000);
    std::iota(tags.begin(), tags.end(), 1);
    for (const jlong tag : tags) {
      tag_garbage(jvmti(), tag);
    }
    const std::vector<jlong> found = freed.await(tags.size());
    say(found.size(), "events, one for each tag:", found == tags);
  });
}
