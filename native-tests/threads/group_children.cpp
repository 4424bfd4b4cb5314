#include "testing/cts.hpp"
#include "testing/native_threads.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(group_children, "GetThreadGroupChildren lists a group's own live threads and subgroups",
         spec("GetThreadGroupChildren")) {
  offer_thread_control(test);
  test.at("list", [](Call& call) {
    const ThreadGroupChildren children = jvmti().GetThreadGroupChildren(call.object());
    say(call.object(), "has", sorted(children.threads), "and", sorted(children.groups));
  });
  test.at("attach", [](Call& call) {
    const auto group = global(call.object());
    run_on_native_thread([&] {
      const Attachment attachment("attached", Attachment::Kind::user, group);
      say("beside", sorted(jvmti().GetThreadGroupChildren(group).threads));
    });
  });
}
