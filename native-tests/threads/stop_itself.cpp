#include "testing/cts.hpp"

namespace {

/// The call's result is written later, because a thread with an exception pending may do little.
std::atomic<Error> result_of_stopping_itself;

void stop_current_thread(jthread thread, jobject exception) {
  result_of_stopping_itself = jvmti().call<Function::StopThread>(thread, exception);
}

}  // namespace

CTS_NATIVE(StopItself, stop)(JNIEnv* /*env*/, jclass /*type*/, jthread thread, jobject exception)
    ->void {
  stop_current_thread(thread, exception);
}

CTS_TEST(stop_itself, "A thread can stop itself, from a native method and from a callback",
         spec("StopThread")) {
  test.require({Capability::signal_thread, Capability::generate_breakpoint_events});
  test.before([] { jvmti().SetBreakpoint(find_method("StopItself.meetBreakpoint"), 0); });
  test.on<Breakpoint>([](const Breakpoint& event) {
    stop_current_thread(event.thread, object_named("at the breakpoint"));
  });
  test.at("report", [](Call& call) {
    say(result_of_stopping_itself.exchange(Error::INTERNAL), "caught", call.object());
  });
}
