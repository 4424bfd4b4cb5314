#include "freed_tags.hpp"

CTS_TEST(object_free_delivery,
         "Each environment gets ObjectFree for its own tags, while it is enabled",
         spec("ObjectFree"), spec("SetEventNotificationMode"), program("Idle")) {
  static Environment& other = Environment::create();
  static auto& first = *new FreedTags(jvmti());
  static auto& second = *new FreedTags(other);
  test.after([] {
    jvmti().enable(Event::ObjectFree);
    other.enable(Event::ObjectFree);
    {
      const auto shared = local(jni()->NewIntArray(1));
      jvmti().SetTag(shared, 1);
      other.SetTag(shared, -1);
    }
    tag_garbage(jvmti(), 2);
    tag_garbage(other, -2);
    say("the first gets", first.await(2));
    say("the second gets", second.await(2));

    other.disable(Event::ObjectFree);
    tag_garbage(other, -3);
    tag_garbage(jvmti(), 3);
    say("the first gets", first.await(1));
    let_others_run();
    say("the second, disabled, gets", second.take());
  });
}
