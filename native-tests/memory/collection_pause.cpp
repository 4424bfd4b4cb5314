#include "testing/callback_safe.hpp"
#include "testing/cts.hpp"

CTS_TEST(collection_pause,
         "Between the collection events Java stands still, and safe functions work",
         spec("GarbageCollectionStart"), spec("GarbageCollectionFinish")) {
  static volatile jint progress;
  static jint at_start;
  static const auto use_functions = [] {
    if (const std::string outcome = use_callback_safe_functions(jvmti()); outcome != "all work") {
      say(outcome);
    }
  };
  test.require(Capability::generate_garbage_collection_events);
  jvmti().handle<GarbageCollectionStart>([](const GarbageCollectionStart&) {
    at_start = progress;
    use_functions();
  });
  jvmti().handle<GarbageCollectionFinish>([](const GarbageCollectionFinish&) {
    use_functions();
    if (progress != at_start) {
      say("a thread ran during the pause");
    }
  });
  jvmti().enable(Event::GarbageCollectionStart);
  jvmti().enable(Event::GarbageCollectionFinish);
  test.at("progress", [](Call& call) {
    call.answer(jni()->NewDirectByteBuffer(const_cast<jint*>(&progress), sizeof progress));
  });
}
