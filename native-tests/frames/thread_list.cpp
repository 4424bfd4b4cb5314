#include "stacks.hpp"

static std::string show_entry(const StackInfo& entry) {
  return words(entry.thread, "state", hex(entry.state & JVMTI_JAVA_LANG_THREAD_STATE_MASK));
}

CTS_TEST(thread_list,
         "GetThreadListStackTraces gives an entry for each element, with the topmost frames up to "
         "the limit",
         spec("GetThreadListStackTraces"), spec("jvmtiStackInfo"), also_virtual()) {
  test.at("list", [](Call& call) {
    for (const StackInfo& entry : jvmti().GetThreadListStackTraces(call.objects(), frame_limit)) {
      say(show_entry(entry), own_sites(entry.frames));
    }
    std::vector<jint> wrong_limits;
    for (const std::vector<jthread>& list : {call.objects(), std::vector{call.object()}}) {
      for (const jint limit : {0, 1, 2, 3, 5}) {
        const LocalFrame frame;
        const std::vector<StackInfo> entries = jvmti().GetThreadListStackTraces(list, limit);
        if (!std::ranges::equal(entries, list, [&](const StackInfo& entry, jthread thread) {
              return describes(entry, thread, slice(whole_stack(thread), 0, limit));
            })) {
          wrong_limits.push_back(limit);
        }
      }
    }
    say("wrong limits:", wrong_limits);
    say("an empty list:", error_of([] { jvmti().GetThreadListStackTraces({}, 4); }));
  });
}

static void say_entries(const std::vector<jthread>& threads) {
  const Error error = error_of([&] {
    for (const StackInfo& entry : jvmti().GetThreadListStackTraces(threads, 1)) {
      say(show_entry(entry), "frames", entry.frames.size());
    }
  });
  say("result", error);
}

CTS_TEST(thread_list_not_alive,
         "A thread in the list that has not started, or has ended, has its state and no frames",
         spec("GetThreadListStackTraces"), program("NotAlive")) {
  test.at("list",
          [](Call& call) { say_entries({call.object(0), handle_of(nullptr), call.object(1)}); });
}

CTS_TEST(thread_list_only_not_alive,
         "A thread that is not alive has an entry also when it is alone in the list",
         spec("GetThreadListStackTraces"), program("NotAlive")) {
  test.at("list", [](Call& call) {
    say_entries({call.object(0)});
    say_entries({call.object(1)});
  });
}
