#include "testing/callback_safe.hpp"
#include "walk_tests.hpp"

CTS_WALK_TEST(safe_functions, "Each heap callback may call the callback-safe functions",
              spec("heapCallbacks"), program("Graph")) {
  in_turn(walks.all(), [](Walk& walk) {
    std::map<Item, std::string> outcomes;
    walk.visit([&](const Report& report) {
      if (!outcomes.contains(report.item)) {
        outcomes[report.item] = use_callback_safe_functions(jvmti());
      }
      return Control::follow;
    });
    std::set<std::string> distinct;
    for (const auto& [item, outcome] : outcomes) {
      distinct.insert(outcome);
    }
    say("outcomes", std::vector(distinct.begin(), distinct.end()));
  });
}
