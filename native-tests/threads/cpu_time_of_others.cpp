#include "cpu_time.hpp"
#include "testing/native_threads.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(cpu_time_of_others, "GetThreadCpuTime reads the timer of the thread that it is given",
         spec("GetThreadCpuTime"), spec("GetThreadCpuTime.thread")) {
  static constexpr auto own_time = [] { return jvmti().GetThreadCpuTime(nullptr); };
  static std::atomic<jlong> own_reading;
  test.require(Capability::get_thread_cpu_time);
  offer_thread_control(test);
  test.at("work", [] {
    work_until_advanced(own_time);
    own_reading = own_time();
  });
  test.at("read", [](Call& call) {
    const auto stands_still = [&] {
      const jlong before = jvmti().GetThreadCpuTime(call.object());
      work_until_advanced(own_time);
      return jvmti().GetThreadCpuTime(call.object()) == before;
    };
    const bool may_go_back = jvmti().GetThreadCpuTimerInfo().may_skip_backward != JNI_FALSE;
    say(call.object(), "stands still:", eventually(stands_still, 100 * cpu_rounds),
        "has its own reading:",
        may_go_back || jvmti().GetThreadCpuTime(call.object()) >= own_reading);
  });
  test.at("watch", [](Call& call) {
    const jlong before = jvmti().GetThreadCpuTime(call.object());
    say(call.object(),
        "advances:", eventually([&] { return jvmti().GetThreadCpuTime(call.object()) > before; }));
  });
}
