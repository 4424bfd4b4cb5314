#include "testing/cts.hpp"
#include "testing/native_threads.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(info, "GetThreadInfo gives a thread's present attributes at each stage of its life",
         spec("GetThreadInfo"), spec("jvmtiThreadInfo")) {
  offer_thread_control(test);
  test.at("describe", [](Call& call) { say_thread_info(call.object()); });
  test.at("priority",
          [](Call& call) { call.answer(jvmti().GetThreadInfo(call.object()).priority); });
  test.at("attach", [](Call& call) {
    const auto group = global(call.object());
    run_on_native_thread([&] {
      const Attachment attachment("attached", Attachment::Kind::user, group);
      const ThreadInfo found = jvmti().GetThreadInfo(nullptr);
      say(found.name, "daemon", found.is_daemon, "in", found.thread_group);
    });
  });
}
