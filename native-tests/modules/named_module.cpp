#include "testing/cts.hpp"

CTS_TEST(named_module,
         "GetNamedModule gives the named module that the loader defines with the package, or null",
         spec("GetNamedModule"), since(11)) {
  test.at("find", [](Call& call) {
    say(call.object(0), call.object(1), "gives",
        jvmti().GetNamedModule(call.object(0), call.text(1).c_str()));
  });
}
