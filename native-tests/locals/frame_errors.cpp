#include "slots.hpp"

CTS_NATIVE(NativeFrame, hold)(JNIEnv* /*env*/, jobject /*self*/, jint /*i*/, jlong /*j*/,
                              jfloat /*f*/, jdouble /*d*/, jobject /*l*/)
    ->void {
  if (current_pass() == Pass::warming_up) {
    return;
  }
  say("arguments:", errors_by_type(nullptr, 0));
  say("slot 0:", access_errors(nullptr, 0, {0, 'L'}));
}

CTS_TEST(native_frame, "The slots of a native frame are opaque", spec("GetLocalObject"),
         spec("GetLocalInstance"), spec("SetLocalInt")) {
  test.require(Capability::access_local_variables);
  test.cold_and_warm(1'000);
}

CTS_TEST(missing_frame,
         "The variable functions give NO_MORE_FRAMES from the depth that equals the frame count",
         spec("local"), program("Holder")) {
  test.require(Capability::access_local_variables);
  test.at("pause", [] {
    for (const jint depth :
         {bookkeeping().GetFrameCount(nullptr), 0x10001, std::numeric_limits<jint>::max()}) {
      say("variables", errors_by_type(nullptr, depth), "receiver", receiver_error(nullptr, depth));
    }
  });
}

CTS_TEST(running_thread, "The variable functions refuse another thread that is not suspended",
         spec("local"), since(20), program("Holder")) {
  test.require(Capability::access_local_variables);
  Vantage::running_thread(test).after("pause", [](jthread thread, const Call& /*call*/) {
    say("variables", errors_by_type(thread, 0), "receiver", receiver_error(thread, 0));
  });
}
