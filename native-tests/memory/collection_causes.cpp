#include "collections.hpp"

// A collector that never stops the world need not send the events.
CTS_TEST(collection_causes,
         "Collections that are forced, asked for or due to a full heap are reported",
         spec("GarbageCollectionStart"), spec("GarbageCollectionFinish"), program("Collecting"),
         option("-Xmx16m"), recommended()) {
  static Collections collections(jvmti());
  collections.enable_both();
  test.at("caused", [](Call& call) {
    static jint earlier = 0;
    say(call.text(),
        "is reported:", collections.finishes() > std::exchange(earlier, collections.starts()));
  });
}
