#include "class_events.hpp"

CTS_TEST(events_by_loader,
         "A class sends both events whichever loader defines it, from Java or through JNI",
         spec("ClassLoad"), spec("ClassPrepare")) {
  record_histories(test);
  test.at("define", [](Call& call) {
    const Bytes bytes = call.bytes(1);
    jobject defined =
        jni()->DefineClass(nullptr, call.object(0), reinterpret_cast<const jbyte*>(bytes.data()),
                           static_cast<jsize>(bytes.size()));
    check_java_exception();
    call.answer(defined);
  });
}
