#include "testing/cts.hpp"

CTS_TEST(start_phase, "An object has its size and its hash code in the start phase already",
         spec("GetObjectSize"), spec("GetObjectHashCode"), program("Idle")) {
  static jobject array;
  static jint early_hash;
  jvmti().handle<VMStart>([](const VMStart&) {
    array = new_global_reference(jni()->NewLongArray(1000));
    early_hash = jvmti().GetObjectHashCode(array);
    say(jvmti().GetPhase(), "kilobytes", jvmti().GetObjectSize(array) / 1000);
  });
  jvmti().enable(Event::VMStart);
  test.after([] { say("the same hash code:", jvmti().GetObjectHashCode(array) == early_hash); });
}
