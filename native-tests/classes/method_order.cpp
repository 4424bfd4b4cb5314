#include "testing/cts.hpp"

CTS_TEST(method_order,
         "With can_maintain_original_method_order, methods come in the order of the class file",
         spec("GetClassMethods"), program("EachMember")) {
  test.require(Capability::maintain_original_method_order);
  test.at("list", [](Call& call) { say(call.klass(), jvmti().GetClassMethods(call.klass())); });
}
