#include "unwinding.hpp"

CTS_TEST(pop_several, "Frames beyond the first are popped one by one, each at a step",
         spec("PopFrame")) {
  static jint remaining = 0;
  const Vantage vantage = Vantage::suspended_thread(test);
  test.require(Capability::generate_single_step_events);
  serve_unwinding(vantage, popping);
  test.before([] { remaining = 2; });
  test.on<Breakpoint>(
      [](const Breakpoint& event) { jvmti().enable(Event::SingleStep, event.thread); });
  jvmti().handle<SingleStep>([vantage](const SingleStep& event) {
    say(event, own_sites(jvmti().GetStackTrace(nullptr, 1)));
    if (remaining-- > 0) {
      vantage.visit([](jthread thread) { jvmti().PopFrame(thread); });
    } else {
      jvmti().disable(Event::SingleStep, event.thread);
    }
  });
  test.cold_and_warm();
}
