#include "testing/cts.hpp"
#include "testing/native_threads.hpp"

CTS_TEST(callbacks_overlap, "Many threads can be in ThreadStart, and in ThreadEnd, at once",
         spec("ThreadStart"), spec("ThreadEnd"), spec("eventIntro")) {
  static Signal arrived;
  static Signal may_start;
  static Signal may_end;
  test.on<ThreadStart>([](const ThreadStart&) {
    arrived.raise();
    may_start.await();
  });
  test.on<ThreadEnd>([](const ThreadEnd&) {
    arrived.raise();
    may_end.await();
  });
  test.at("gather", [](Call& call) { arrived.await(call.integer()); });
  test.at("let start", [](Call& call) { may_start.raise(call.integer()); });
  test.at("let end", [](Call& call) { may_end.raise(call.integer()); });
}
