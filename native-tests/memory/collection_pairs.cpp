#include "collections.hpp"

CTS_TEST(collection_pairs,
         "Collection events come in matched pairs, whatever caused the collection",
         spec("GarbageCollectionStart"), spec("GarbageCollectionFinish"), program("Collecting"),
         option("-Xmx16m")) {
  static Collections collections(jvmti());
  collections.enable_both();
  test.at("caused", [] {});
  test.after([] {
    say("out of turn", collections.out_of_turn(), "and each start has its finish:",
        eventually([] { return collections.starts() == collections.finishes(); }, 1000));
  });
}
