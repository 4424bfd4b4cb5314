#include "testing/cts.hpp"

CTS_TEST(cpu_time_in_callbacks, "The current thread's timer works at VMStart and in a collection",
         spec("GetCurrentThreadCpuTime"), spec("GetCurrentThreadCpuTimerInfo"), program("Act")) {
  static constexpr auto read_timer = [] {
    return error_of([] {
      jvmti().GetCurrentThreadCpuTimerInfo();
      jvmti().GetCurrentThreadCpuTime();
    });
  };
  static std::atomic<Error> at_start = Error::INTERNAL;
  static std::atomic<Error> at_finish = Error::INTERNAL;
  test.require(
      {Capability::get_current_thread_cpu_time, Capability::generate_garbage_collection_events});
  jvmti().handle<VMStart>([](const VMStart&) { say("VMStart", read_timer()); });
  jvmti().enable(Event::VMStart);
  test.on<GarbageCollectionStart>([](const auto&) { at_start = read_timer(); });
  test.on<GarbageCollectionFinish>([](const auto&) { at_finish = read_timer(); });
  test.at("act", [] {
    jvmti().ForceGarbageCollection();
    say("collection", at_start.load(), at_finish.load());
  });
}
