#include "natives.hpp"

CTS_NATIVE(Layered, shared)(JNIEnv*, jclass)->void { say_running("named"); }
CTS_NATIVE(Layered, single)(JNIEnv*, jobject)->void { say_running("named"); }

CTS_TEST(
    prefix_environments,
    "The prefixes of several environments apply in their order, each only where its wrapper exists",
    spec("SetNativeMethodPrefix"), library("asm.jar")) {
  wrap_natives(test, Environment::create(), "Layered", "$1_");
  wrap_natives(test, Environment::create(), "Layered", "$2_", "wrapStatic");
  wrap_natives(test, Environment::create(), "Layered", "$3_");
  offer_registration(test, "Layered");
}
