#include "testing/cts.hpp"

CTS_TEST(object_size, "An object's size approximates its storage, without what it refers to",
         spec("GetObjectSize")) {
  test.at("size", [](Call& call) { call.answer(jvmti().GetObjectSize(call.object())); });
}
