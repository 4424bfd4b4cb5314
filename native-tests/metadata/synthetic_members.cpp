#include "members.hpp"

CTS_TEST(synthetic_members,
         "A member is synthetic if it has the flag or the attribute, whatever its name",
         spec("IsFieldSynthetic"), spec("IsMethodSynthetic"), library("asm.jar")) {
  test.require(Capability::get_synthetic_attribute);
  for_each_field(test, [](Field field) { say(field, jvmti().IsFieldSynthetic(field)); });
  for_each_method(test, [](jmethodID method) { say(method, jvmti().IsMethodSynthetic(method)); });
}
