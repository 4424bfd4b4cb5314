#include "natives.hpp"

CTS_TEST(prefix_bind_events, "NativeMethodBind names the prefixed method, and not its wrapper",
         spec("SetNativeMethodPrefix"), spec("NativeMethodBind.method"), library("asm.jar"),
         program("PrefixEnvironments")) {
  test.require(Capability::generate_native_method_bind_events);
  wrap_natives(test, jvmti(), "Layered", "$1_");
  test.trace(Event::NativeMethodBind);
  offer_registration(test, "Layered");
}
