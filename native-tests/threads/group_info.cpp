#include "testing/cts.hpp"

CTS_TEST(group_info, "GetThreadGroupInfo gives a group's present attributes",
         spec("GetThreadGroupInfo"), spec("jvmtiThreadGroupInfo")) {
  test.at("describe", [](Call& call) {
    const ThreadGroupInfo group = jvmti().GetThreadGroupInfo(call.object());
    say(group.name, "in", group.parent, "up to", group.max_priority, "daemon", group.is_daemon);
  });
}
