#include "stacks.hpp"
#include "testing/eventually.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(every_activity,
         "The stack of a thread of any origin can be read while it blocks, waits, sleeps or is in "
         "native code",
         spec("GetStackTrace"), spec("GetFrameCount"), spec("jvmtiStackInfo"), also_virtual()) {
  offer_thread_control(test);
  test.at("look at", [](Call& call) {
    // A thread may report its new state a few frames before it comes to rest.
    Frames frames;
    std::vector<Function> wrong;
    eventually(
        [&] {
          const LocalFrame frame;
          frames = whole_stack(call.object());
          wrong = dissenters(call.object(), frames);
          return wrong.empty();
        },
        100);
    say(call.text(1), own_sites(frames), "functions that disagree:", wrong);
  });
}
