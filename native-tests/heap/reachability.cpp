#include "walk_tests.hpp"

CTS_WALK_TEST(reachability,
              "A walk from the roots finds what the program can reach, and no garbage",
              spec("FollowReferences"), program("Reachability"), also_virtual()) {
  std::set<std::string> found;
  for (const Report& report : walks.from_roots().run(
           [node = tag_of("Node")](const Report& each) { return each.class_tag == node; })) {
    found.insert(label_of(report.tag));
  }
  for (const std::string& name : found) {
    say(name);
  }
}
