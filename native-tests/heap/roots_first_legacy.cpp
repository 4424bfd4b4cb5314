#include "walk_tests.hpp"

CTS_TEST(roots_first_legacy, "IterateOverReachableObjects reports all roots before any reference",
         spec("IterateOverReachableObjects"), program("Graph")) {
  at_walk(test, [] {
    std::vector<std::string> stages;
    legacy.from_roots().visit([&](const Report& report) {
      const char* stage = report.item == Item::reference ? "references" : "roots";
      if (stages.empty() || stages.back() != stage) {
        stages.emplace_back(stage);
      }
      return Control::follow;
    });
    say("in turn", stages);
  });
}
