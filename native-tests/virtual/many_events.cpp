#include "control.hpp"

CTS_TEST(many_events, "Each of thousands of virtual threads has its events, and its own storage",
         spec("VirtualThreadStart"), spec("VirtualThreadEnd"), spec("SetThreadLocalStorage"),
         since(21)) {
  static std::atomic<jint> starts;
  static std::atomic<jint> ends;
  static std::atomic<jint> matches;
  offer_virtual_threads(test);
  test.on<VirtualThreadStart>([](const VirtualThreadStart& event) {
    starts += jvmti().GetThreadLocalStorage(nullptr) == nullptr ? 1 : 0;
    jvmti().SetThreadLocalStorage(nullptr, new Reference<jthread>(global(event.thread)));
  });
  test.on<VirtualThreadEnd>([](const VirtualThreadEnd& event) {
    const std::unique_ptr<Reference<jthread>> stored(
        static_cast<Reference<jthread>*>(jvmti().GetThreadLocalStorage(nullptr)));
    jvmti().SetThreadLocalStorage(nullptr, nullptr);
    matches += stored && same(*stored, event.thread) ? 1 : 0;
    ++ends;
  });
  test.after([] { say(starts.load(), "starts", ends.load(), "ends", matches.load(), "matches"); });
}
