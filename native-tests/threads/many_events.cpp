#include "testing/cts.hpp"
#include "testing/native_threads.hpp"

CTS_TEST(many_events, "No ThreadStart or ThreadEnd is lost or repeated among thousands",
         spec("ThreadStart"), spec("ThreadEnd")) {
  static std::atomic<jint> starts;
  static std::atomic<jint> ends;
  test.on<ThreadStart>([](const ThreadStart&) { ++starts; });
  test.on<ThreadEnd>([](const ThreadEnd&) { ++ends; });
  test.at("attach", [](Call& call) {
    run_on_native_thread([count = call.integer()] {
      for (jint life = 0; life < count; ++life) {
        const Attachment attachment("brief");
      }
    });
  });
  test.at("count", [] { say(starts.exchange(0), "starts", ends.exchange(0), "ends"); });
}
