#include "stack_roots.hpp"

CTS_TEST(operands,
         "An object that only an operand stack holds survives a collection and is "
         "reached by a walk",
         spec("FollowReferences")) {
  static std::size_t earlier_tokens = 0;
  serve_tokens(test);
  test.before([] { earlier_tokens = token_names.size(); });
  test.at("walk", [] {
    const Walk walk = follow_references<Reach::whole_heap>();
    for (auto tag = static_cast<jlong>(earlier_tokens) + 1; tag <= std::ssize(token_names); ++tag) {
      say(token_name(tag), "is reached:", std::ranges::count(walk.reached, tag) > 0);
    }
  });
  test.cold_and_warm();
}
