#include "walk_tests.hpp"

CTS_WALK_TEST(long_chain, "No object of a long chain is lost or repeated", spec("FollowReferences"),
              spec("IterateThroughHeap"), program("LongChain")) {
  in_turn(walks.all(), [](Walk& walk) {
    jint count = 0;
    walk.visit([&, node = tag_of("Node")](const Report& report) {
      const bool is_link = report.item == Item::object || report.item == Item::reference;
      count += is_link && report.class_tag == node && report.tag == 0 ? 1 : 0;
      return Control::follow;
    });
    say(count, "links");
  });
}
