#include "frame_pops.hpp"

CTS_NATIVE(PopMany, notifyCaller)(JNIEnv* /*env*/, jclass /*klass*/)->void {
  jvmti().NotifyFramePop(nullptr, 1);
}

CTS_TEST(pop_many, "No FramePop is lost when very many are pending at once or follow each other",
         spec("FramePop")) {
  static std::map<jmethodID, jint> counts;
  test.require(Capability::generate_frame_pop_events);
  test.at("bottom", [] { notify_own_frames(nullptr); });
  test.on<FramePop>([](const FramePop& event) { ++counts[event.method]; });
  test.after([] {
    say("pending at once:", counts[find_method("Recursion.descend")]);
    say("in a row:", counts[find_method("PopMany.once")]);
  });
}
