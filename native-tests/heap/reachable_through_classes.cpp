#include "walk_tests.hpp"

CTS_TEST(reachable_through_classes, "A walk from the roots finds what only a class object leads to",
         spec("FollowReferences")) {
  at_walk(test, [] {
    std::set<jlong> found;
    current.from_roots().visit([&](const Report& report) {
      found.insert(report.tag);
      return Control::follow;
    });
    for (const char* name : {"an instance's loader", "an array's loader", "a class value"}) {
      say("finds", name, "=", found.contains(tag_of(name)));
    }
  });
}
