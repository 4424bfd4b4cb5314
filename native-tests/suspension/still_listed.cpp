#include "control.hpp"

CTS_TEST(still_listed, "A suspended thread stays in the lists, and answers questions as before",
         spec("GetAllThreads"), spec("GetThreadGroupChildren"), spec("GetThreadInfo"),
         spec("SetThreadLocalStorage")) {
  offer_suspension(test);
  test.at("ask", [](Call& call) {
    jthread thread = call.object();
    jvmti().SetThreadLocalStorage(thread, "set before");
    jvmti().SuspendThread(thread);
    const ThreadInfo info = jvmti().GetThreadInfo(thread);
    say(info.name, "in", own_threads(jvmti().GetAllThreads()), "and",
        own_threads(jvmti().GetThreadGroupChildren(info.thread_group).threads));
    say(static_cast<const char*>(jvmti().GetThreadLocalStorage(thread)));
    jvmti().SetThreadLocalStorage(thread, "set meanwhile");
    jvmti().ResumeThread(thread);
    say(static_cast<const char*>(jvmti().GetThreadLocalStorage(thread)));
  });
}
