#include "changes.hpp"

CTS_TEST(popped_frame, "When an obsolete frame is popped, its caller invokes the new version",
         spec("RedefineClasses"), spec("PopFrame")) {
  const Installer installer(test, Way::redefine);
  test.require({Capability::pop_frame, Capability::suspend});
  test.at("pop", [](Call& call) {
    jthread thread = call.object();
    jvmti().SuspendThread(thread);
    say("the top frame is obsolete",
        jvmti().IsMethodObsolete(jvmti().GetFrameLocation(thread, 0).method));
    jvmti().PopFrame(thread);
    jvmti().ResumeThread(thread);
  });
}
