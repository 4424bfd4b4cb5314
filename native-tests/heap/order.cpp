#include "walk_tests.hpp"

CTS_WALK_TEST(order, "What an object holds is reported only after a reference to that object",
              spec("FollowReferences"), program("Graph")) {
  in_turn(walks.following(), [](Walk& walk) {
    std::set<jlong> visited{walk.start != nullptr ? tag_of("start") : 0};
    std::set<std::string> early;
    walk.visit([&](const Report& report) {
      const bool is_value = value_items.contains(report.item);
      const jlong holder = is_value ? report.tag : report.referrer_tag;
      if (holder != 0 && !visited.contains(holder)) {
        early.insert(label_of(holder));
      }
      visited.insert(report.tag);
      return Control::follow;
    });
    visited.erase(0);
    say("visited", visited.size(), "too early", std::vector(early.begin(), early.end()));
  });
}
