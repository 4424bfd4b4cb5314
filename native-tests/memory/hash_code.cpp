#include "testing/cts.hpp"

CTS_TEST(hash_code, "An object has one hash code for life, on any thread and in any environment",
         spec("GetObjectHashCode"), also_virtual()) {
  const Environment& other = Environment::create();
  test.at("hash", [](Call& call) { call.answer(jvmti().GetObjectHashCode(call.object())); });
  test.at("hash elsewhere",
          [&other](Call& call) { call.answer(other.GetObjectHashCode(global(call.object()))); });
}
