#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(current_thread, "GetCurrentThread gives the caller, as does a null thread argument",
         spec("GetCurrentThread"), also_virtual()) {
  offer_thread_control(test);
  test.at("look", [](Call& call) {
    jthread current = jvmti().GetCurrentThread();
    say(current, "is Java's", same(current, call.object()), "is local",
        jni()->GetObjectRefType(current) == JNILocalRefType, "null is",
        jvmti().GetThreadInfo(nullptr).name);
  });
}
