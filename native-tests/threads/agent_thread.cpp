#include "testing/cts.hpp"
#include "testing/native_threads.hpp"

CTS_TEST(agent_thread, "RunAgentThread runs the function, with its argument, as a daemon thread",
         spec("RunAgentThread"), spec("jvmtiStartFunction")) {
  jvmti();  // The function must be given the environment that started it, not the first one.
  static Environment& starter = Environment::create();
  static Signal may_end;
  static constexpr auto entry = [](jvmtiEnv* env, JNIEnv* jni_env, void* argument) {
    guarded([&] {
      const ThreadInfo thread = starter.GetThreadInfo(nullptr);
      say("argument", static_cast<const char*>(argument), "priority", thread.priority, "daemon",
          thread.is_daemon, "own environments", env == starter.raw(), jni_env == jni());
    });
    may_end.await();
  };
  test.at("start", [](Call& call) {
    const jint priority = call.integer(1);
    starter.RunAgentThread(call.object(), entry, priority % 2 == 0 ? "given" : nullptr, priority);
  });
  test.at("end", [] { may_end.raise(); });
}
