#include "testing/cts.hpp"

CTS_TEST(interface_list,
         "GetImplementedInterfaces gives the direct superinterfaces and no inherited one",
         spec("GetImplementedInterfaces"), program("EachMember")) {
  test.at("list", [](Call& call) {
    say(call.klass(), sorted(jvmti().GetImplementedInterfaces(call.klass())));
  });
}
