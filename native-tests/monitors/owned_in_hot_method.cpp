#include <set>
#include <thread>

#include "testing/cts.hpp"

static std::function<std::size_t()> count_owned;
static std::set<std::size_t> owned_counts;

CTS_NATIVE(OwnedInHotMethod, look)(JNIEnv* /*env*/, jclass /*klass*/, jint call)->void {
  if (call % 10'000 == 0) {
    owned_counts.insert(count_owned());
    // Gives a compiler time.
    std::this_thread::yield();
  }
}

static void count_in_hot_method(Test& test, std::function<std::size_t()> count) {
  count_owned = std::move(count);
  test.after([] {
    for (const std::size_t seen : owned_counts) {
      say("some calls found", seen);
    }
  });
}

CTS_TEST(owned_in_hot_method, "A monitor is listed though its object never leaves a hot method",
         spec("GetOwnedMonitorInfo")) {
  test.require(Capability::get_owned_monitor_info);
  count_in_hot_method(test, [] { return jvmti().GetOwnedMonitorInfo(nullptr).size(); });
}

CTS_TEST(depths_in_hot_method, "A monitor has a depth though its object never leaves a hot method",
         spec("GetOwnedMonitorStackDepthInfo"), program("OwnedInHotMethod"),
         expected("owned_in_hot_method")) {
  test.require(Capability::get_owned_monitor_stack_depth_info);
  count_in_hot_method(test, [] { return jvmti().GetOwnedMonitorStackDepthInfo(nullptr).size(); });
}
