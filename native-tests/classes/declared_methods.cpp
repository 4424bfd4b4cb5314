#include "testing/cts.hpp"

CTS_TEST(
    declared_methods,
    "GetClassMethods gives no method that the VM adds below an interface with a default method",
    spec("GetClassMethods")) {
  test.at("list",
          [](Call& call) { say(call.klass(), sorted(jvmti().GetClassMethods(call.klass()))); });
}
