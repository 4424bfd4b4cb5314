#include <latch>

#include "stacks.hpp"

/// Writes the test's own threads, and any other that claims to run the test's methods.
static void say_all_stacks() {
  std::vector<std::string> lines;
  for (const StackInfo& entry : jvmti().GetAllStackTraces(frame_limit)) {
    if (own_thread_name(entry.thread) || !own_sites(entry.frames).empty()) {
      lines.push_back(words(entry.thread, own_sites(entry.frames)));
    }
  }
  std::ranges::sort(lines);
  std::ranges::for_each(lines, say_line);
}

CTS_TEST(all_stack_traces,
         "GetAllStackTraces has each live thread once, agent threads too, with the topmost frames "
         "up to the limit",
         spec("GetAllStackTraces"), spec("jvmtiStackInfo")) {
  test.at("list", [](Call& call) {
    static std::latch started(1);
    static std::latch listed(1);
    jvmti().RunAgentThread(
        call.object(),
        [](jvmtiEnv* /*env*/, JNIEnv* /*jni_env*/, void* /*argument*/) {
          started.count_down();
          listed.wait();
        },
        nullptr, JVMTI_THREAD_NORM_PRIORITY);
    started.wait();
    say_all_stacks();
    for (const jint limit : {0, 1, 3}) {
      say("limit", limit, "is right for",
          std::ranges::count_if(jvmti().GetAllStackTraces(limit), [&](const StackInfo& entry) {
            return own_thread_name(entry.thread) &&
                   describes(entry, entry.thread, slice(whole_stack(entry.thread), 0, limit));
          }));
    }
    listed.count_down();
  });
}

CTS_TEST(all_stack_traces_without_virtual,
         "GetAllStackTraces has neither a virtual thread nor, on its carrier, its frames",
         spec("GetAllStackTraces"), since(21), program("MountedThread")) {
  test.at("list", [] {
    const Section section("stacks");
    say_all_stacks();
  });
}
