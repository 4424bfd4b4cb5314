#include "variables.hpp"

CTS_TEST(
    unescaped_object,
    "An object that never leaves its frame has one identity, and the frame sees a change to it",
    spec("GetLocalObject"), spec("GetLocalInstance"), also_virtual()) {
  test.require(Capability::access_local_variables);
  test.at("change", [] {
    const Frame frame = own_frames(nullptr).at(1);
    jobject counter = jvmti().GetLocalObject(nullptr, frame.depth, slot_of(frame, "counter"));
    if (counter == nullptr) {
      throw Failure("the variable was read as null");
    }
    say("the alias is the same:",
        same(counter, jvmti().GetLocalObject(nullptr, frame.depth, slot_of(frame, "alias"))));
    say("the receiver is the same:", same(counter, jvmti().GetLocalInstance(nullptr, 1)));
    jfieldID count = find_field("UnescapedObject$Counter.count").id;
    jni()->SetIntField(counter, count, jni()->GetIntField(counter, count) * 6);
  });
  test.cold_and_warm(200'000);
}
