#include "testing/cts.hpp"

CTS_TEST(arrays_send_nothing, "Creating an array class or a primitive class sends neither event",
         spec("ClassLoad"), spec("ClassPrepare")) {
  const auto report = [](const auto& event) {
    if (is_own(event.klass) ||
        !bookkeeping().GetClassSignature(event.klass).signature.starts_with('L')) {
      say(event);
    }
  };
  test.on<ClassLoad>(report, Filter::everything);
  test.on<ClassPrepare>(report, Filter::everything);
  test.at("make an array", [](Call& call) { jni()->NewObjectArray(1, call.klass(), nullptr); });
}
