#include "testing/cts.hpp"

CTS_TEST(long_lists, "Lists of hundreds of threads and groups are complete", spec("GetAllThreads"),
         spec("GetThreadGroupChildren")) {
  static constexpr auto listed_once = [](const std::vector<jobject>& list, jobject array) {
    const auto is_listed_once = [&](jobject wanted) {
      return std::ranges::count_if(list, [&](jobject listed) { return same(listed, wanted); }) == 1;
    };
    return words(std::ranges::count_if(elements_of(array), is_listed_once), "listed once");
  };
  test.at("count", [](Call& call) {
    const ThreadGroupChildren children = jvmti().GetThreadGroupChildren(call.object(0));
    say("all threads:", listed_once(jvmti().GetAllThreads(), call.object(1)));
    say(children.threads.size(), "threads:", listed_once(children.threads, call.object(1)));
    say(children.groups.size(), "groups:", listed_once(children.groups, call.object(2)));
  });
}
