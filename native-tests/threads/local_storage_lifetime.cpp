#include "testing/cts.hpp"
#include "testing/native_threads.hpp"

CTS_TEST(local_storage_lifetime, "Local storage lasts as long as its thread and its environment",
         spec("SetThreadLocalStorage"), spec("GetThreadLocalStorage"), program("Act")) {
  static constexpr auto exchange = [](const Jvmti& env, const char* value) {
    const auto* earlier = static_cast<const char*>(env.GetThreadLocalStorage(nullptr));
    env.SetThreadLocalStorage(nullptr, value);
    return show(earlier);
  };
  jvmti().handle<VMStart>([](const VMStart&) { say("found", exchange(jvmti(), "from VMStart")); });
  jvmti().enable(Event::VMStart);
  test.at("act", [] {
    for (int life = 0; life < 2; ++life) {
      Environment& brief = Environment::create();
      say("a new environment finds", exchange(brief, "from a disposed environment"));
      brief.dispose();
    }
    say("found", exchange(jvmti(), nullptr));
    run_on_native_thread([] {
      for (int life = 0; life < 2; ++life) {
        const Attachment attachment("attached");
        say("found", exchange(jvmti(), "from an earlier attachment"));
      }
    });
  });
}
