#include "collections.hpp"

CTS_TEST(collection_delivery, "Each environment gets the collection events that it has enabled",
         spec("GarbageCollectionStart"), spec("GarbageCollectionFinish"),
         spec("SetEventNotificationMode"), program("Idle")) {
  static Collections witness(jvmti());
  static Environment& env = Environment::create();
  static Collections subject(env);
  witness.enable_both();
  test.after([] {
    const auto after = [](std::string_view change, bool has_start, bool has_finish) {
      const jint earlier = witness.starts();
      const jint starts = subject.starts();
      const jint finishes = subject.finishes();
      jvmti().ForceGarbageCollection();
      const jint pauses = witness.starts() - earlier;
      say(change, "| starts are off by", subject.starts() - starts - (has_start ? pauses : 0),
          "and finishes by", subject.finishes() - finishes - (has_finish ? pauses : 0));
    };
    after("at first", false, false);
    env.enable(Event::GarbageCollectionStart);
    after("start on", true, false);
    env.enable(Event::GarbageCollectionFinish);
    after("finish on", true, true);
    env.disable(Event::GarbageCollectionStart);
    after("start off", false, true);
    env.disable(Event::GarbageCollectionFinish);
    after("finish off", false, false);
    subject.enable_both();
    after("both on again", true, true);
  });
}
