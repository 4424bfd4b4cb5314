#include "testing/cts.hpp"
#include "testing/native_threads.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(agent_thread_at_init, "An agent thread that JNI makes runs while VMInit is being handled",
         spec("RunAgentThread"), spec("VMInit"), program("Act")) {
  static Signal has_run;
  static Signal may_end;
  static auto& agent = *new Reference<jthread>();
  jvmti().print(Event::ThreadStart);
  jvmti().handle<VMInit>([](const VMInit&) {
    jclass type = find_class("java/lang/Thread");
    agent = global(jni()->NewObject(type, find_method(type, "<init>(Ljava/lang/String;)V"),
                                    new_string("cts-agent")));
    check_java_exception();
    jvmti().enable(Event::ThreadStart);
    start_agent_thread(agent, [] {
      guarded([] { say("sees", own_threads(jvmti().GetAllThreads())); });
      has_run.raise();
      may_end.await();
    });
    has_run.await();
    jvmti().disable(Event::ThreadStart);
  });
  jvmti().enable(Event::VMInit);
  test.at("act", [] {
    say("later listed", own_threads(jvmti().GetAllThreads()));
    may_end.raise();
    call_java(find_method("java/lang/Thread.join()V"), agent);
    say("then", state_of(agent));
  });
}
