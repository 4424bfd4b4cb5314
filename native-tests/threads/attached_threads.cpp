#include "life_events.hpp"
#include "testing/cts.hpp"
#include "testing/native_threads.hpp"

CTS_TEST(attached_threads, "Attaching a native thread sends ThreadStart, and detaching ThreadEnd",
         spec("ThreadStart"), spec("ThreadEnd"), program("Act")) {
  trace_start_and_end();
  test.at("act", [] {
    run_on_native_thread([] {
      const Attachment attachment("user");
      void* env = nullptr;
      say("attached twice", vm()->AttachCurrentThread(&env, nullptr));
    });
    run_on_native_thread([] {
      for (const char* name : {"first life", "second life"}) {
        const Attachment attachment(name, Attachment::Kind::daemon);
        say("daemon", jvmti().GetThreadInfo(nullptr).is_daemon);
      }
    });
    run_on_native_thread([] {
      const Attachment attachment("locking");
      say("locked", jni()->MonitorEnter(new_string("never exited")));
    });
    run_on_native_thread([] {
      const Attachment attachment("throwing");
      jni()->ThrowNew(find_class("java/lang/IllegalStateException"), "pending at the detachment");
    });
  });
}
