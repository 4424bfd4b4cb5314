#include "testing/cts.hpp"

CTS_TEST(modifiable, "An unnamed module is modifiable, and any other can be updated just if it is",
         spec("IsModifiableModule"), spec("AddModuleReads"), since(11)) {
  test.at("is modifiable",
          [](Call& call) { call.answer(jvmti().IsModifiableModule(call.object())); });
  test.at("add reads", [](Call& call) {
    call.answer(new_string(
        show(error_of([&] { jvmti().AddModuleReads(call.object(0), call.object(1)); }))));
  });
}
