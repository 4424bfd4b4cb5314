#include "walk_tests.hpp"

CTS_WALK_TEST(environments,
              "A walk sees and changes only its environment's tags; user data may be null",
              spec("objectTags"), program("Graph")) {
  const Environment& other = Environment::create();
  other.require(Capability::tag_objects);
  in_turn(walks.all(), [&](Walk& walk) {
    other.SetTag(object_named("leaf"), 100);
    other.SetTag(object_named("Node"), 200);
    walk.env = &other;
    walk.user_data = nullptr;
    std::set<std::string> seen;
    walk.visit([&](const Report& report) {
      if (report.tag != 0 && report.tag != 200 && report.item >= Item::reference &&
          walk.structure.contains(report.item)) {
        seen.insert(words("tag", report.tag, "of class", report.class_tag));
        ++*report.tag_ptr;
      }
      return Control::follow;
    });
    say("saw", std::vector(seen.begin(), seen.end()));
    say("left", other.GetTag(object_named("leaf")), "here and",
        label_of(jvmti().GetTag(object_named("leaf"))), "in the first environment");
  });
}
