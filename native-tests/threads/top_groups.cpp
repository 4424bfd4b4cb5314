#include "testing/cts.hpp"

CTS_TEST(top_groups, "GetTopThreadGroups lists the groups that have no parent, and no others",
         spec("GetTopThreadGroups")) {
  test.at("list", [](Call& call) {
    const std::vector<jthreadGroup> tops = jvmti().GetTopThreadGroups();
    say("the root is listed",
        std::ranges::count_if(tops, [&](jobject top) { return same(top, call.object()); }), "time");
    say("with a parent", std::ranges::count_if(tops, [](jobject top) {
          return jvmti().GetThreadGroupInfo(top).parent != nullptr;
        }));
  });
}
