#include "bound.hpp"

CTS_TEST(bind_registered, "RegisterNatives sends NativeMethodBind, and unbinding sends nothing",
         spec("NativeMethodBind")) {
  trace_bindings(test);
  offer_registration(test, "Bound");
  test.at("unregister", [](Call& call) { jni()->UnregisterNatives(call.klass()); });
}
