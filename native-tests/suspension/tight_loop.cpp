#include "control.hpp"
#include "testing/eventually.hpp"
#include "testing/native_threads.hpp"
#include "testing/watchdog.hpp"

CTS_TEST(tight_loop, "A thread can be suspended in a loop that calls nothing",
         spec("SuspendThread")) {
  static Signal may_loop;
  offer_suspension(test);
  test.at("wait for the start", [] { may_loop.await(); });
  test.at("suspend in the loop", [](Call& call) {
    const Field field = find_field("TightLoop.turns");
    const auto turns = [&] { return jni()->GetStaticLongField(field.klass, field.id); };
    {
      const Watchdog watchdog("suspending the loop");
      may_loop.raise();
      while (turns() < 2) {
        std::this_thread::yield();
      }
      jvmti().SuspendThread(call.object());
    }
    const jlong when_suspended = turns();
    let_others_run();
    say("moved", turns() - when_suspended);
    jvmti().ResumeThread(call.object());
  });
}
