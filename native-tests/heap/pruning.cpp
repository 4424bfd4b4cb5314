#include "walk_tests.hpp"

CTS_WALK_TEST(pruning, "An object's references are followed if any reference to it asks for that",
              spec("jvmtiHeapVisitControl"), program("Graph")) {
  const auto prune = [](Walk& walk, const std::string& heading, const Walk::Selector& is_pruned) {
    walk.respond = [&](const Report& report) {
      return is_pruned(report) ? Control::skip : avoid_library(report);
    };
    std::set<std::string> referrers;
    for (const Report& report : walk.run({Item::reference})) {
      referrers.insert(label_of(report.referrer_tag));
    }
    say(heading, "leaves", std::vector(referrers.begin(), referrers.end()));
  };
  in_turn(walks.following(), [&](Walk& walk) {
    for (const char* name : {"fork", "array", "join"}) {
      prune(walk, words("pruning", name),
            [tag = tag_of(name)](const Report& report) { return report.tag == tag; });
    }
    for (const char* name : {"twice", "fork"}) {
      prune(walk, words("pruning join below", name),
            [join = tag_of("join"), tag = tag_of(name)](const Report& report) {
              return report.tag == join && report.referrer_tag == tag;
            });
    }
    prune(walk, "pruning everything", [](const Report&) { return true; });
  });
}
