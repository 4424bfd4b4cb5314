#include <bit>

#include "testing/cts.hpp"
#include "testing/native_threads.hpp"

namespace {

void store(const Jvmti& env, std::uint64_t value) {
  env.SetEnvironmentLocalStorage(std::bit_cast<void*>(static_cast<std::uintptr_t>(value)));
}

std::string stored(const Jvmti& env) {
  void* data = &data;
  env.check<Function::GetEnvironmentLocalStorage>(&data);
  return hex(std::bit_cast<std::uintptr_t>(data));
}

}  // namespace

CTS_TEST(local_storage, "Each environment has one pointer, which all threads and phases share",
         spec("SetEnvironmentLocalStorage"), spec("GetEnvironmentLocalStorage"), program("Idle")) {
  static Environment& second = Environment::create();
  static const auto show_both = [](const char* when) {
    say(when, stored(jvmti()), stored(second));
  };
  show_both("at first");
  store(jvmti(), 0xfedc'ba98'7654'3211);
  show_both("the first is set");
  store(second, 1);
  show_both("both are set");
  test.set_up([] {
    show_both("live");
    run_on_native_thread([] {
      const Attachment attachment("other");
      show_both("on another thread");
      store(second, 0x8000'0000);
    });
    show_both("replaced there");
    store(jvmti(), 0);
    show_both("the first is cleared");
    second.dispose();
    say("a new one", stored(Environment::create()));
    store(jvmti(), 7);
  });
  test.at_unload([] { say("dead", stored(jvmti())); });
}

CTS_TEST(safe_in_collection, "Storage, memory and the timer can be used while the collector runs",
         spec("GarbageCollectionStart"), spec("SetEnvironmentLocalStorage"), spec("GetTime"),
         program("Idle")) {
  static std::atomic_flag has_started;
  static std::atomic_flag has_finished;
  static const auto use = [](const char* when, std::uint64_t value) {
    const std::string before = stored(jvmti());
    store(jvmti(), value);
    say(when, "storage", before, "time", error_of([] { jvmti().GetTime(); }), "timer",
        error_of([] { jvmti().GetTimerInfo(); }), "memory", error_of([] { jvmti().Allocate(8); }));
  };
  test.require(Capability::generate_garbage_collection_events);
  jvmti().handle<GarbageCollectionStart>([](const GarbageCollectionStart&) {
    if (!has_started.test_and_set()) {
      use("start:", 2);
    }
  });
  jvmti().handle<GarbageCollectionFinish>([](const GarbageCollectionFinish&) {
    if (has_started.test() && !has_finished.test_and_set()) {
      use("finish:", 3);
    }
  });
  test.set_up([] {
    store(jvmti(), 1);
    jvmti().enable(Event::GarbageCollectionStart);
    jvmti().enable(Event::GarbageCollectionFinish);
    jvmti().ForceGarbageCollection();
    say("afterwards", stored(jvmti()));
  });
}
