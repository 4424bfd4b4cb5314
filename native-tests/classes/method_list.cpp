#include "testing/cts.hpp"

CTS_TEST(method_list,
         "GetClassMethods gives the declared methods, constructors and static initializer",
         spec("GetClassMethods"), program("EachMember")) {
  test.at("list",
          [](Call& call) { say(call.klass(), sorted(jvmti().GetClassMethods(call.klass()))); });
}
