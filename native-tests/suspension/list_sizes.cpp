#include "control.hpp"

CTS_TEST(list_sizes, "A list may be empty, long, or name a thread twice; just its count is used",
         spec("SuspendThreadList.request_count"), spec("ResumeThreadList.request_count")) {
  static constexpr auto tally = [](const std::vector<Error>& results) {
    return words(std::ranges::count(results, Error::NONE), "of", results.size());
  };
  static constexpr auto count_suspended = [](const std::vector<jthread>& threads) {
    return std::ranges::count_if(
        threads, [](jthread thread) { return state_of(thread).ends_with("suspended"); });
  };
  offer_suspension(test);
  test.at("long", [](Call& call) {
    const std::vector<jthread>& threads = call.objects();
    const std::string suspended = tally(jvmti().SuspendThreadList(threads));
    say(suspended, "leaves", count_suspended(threads));
    const std::string resumed = tally(jvmti().ResumeThreadList(threads));
    say(resumed, "leaves", count_suspended(threads));
  });
  test.at("twice", [](Call& call) {
    say("twice", sorted(jvmti().SuspendThreadList({call.object(), call.object()})));
    say("twice", sorted(jvmti().ResumeThreadList({call.object(), call.object()})));
  });
  test.at("short", [](Call& call) {
    const std::vector<jthread>& threads = call.objects();
    for (const jint count : {0, 1}) {
      std::vector results(threads.size(), JVMTI_ERROR_INTERNAL);
      jvmti().check<Function::SuspendThreadList>(count, threads.data(), results.data());
      say("suspending", count, results, "leaves", count_suspended(threads));
    }
    jvmti().SuspendThread(threads.back());
    for (const jint count : {0, 1}) {
      std::vector results(threads.size(), JVMTI_ERROR_INTERNAL);
      jvmti().check<Function::ResumeThreadList>(count, threads.data(), results.data());
      say("resuming", count, results, "leaves", count_suspended(threads));
    }
    jvmti().ResumeThread(threads.back());
  });
}
