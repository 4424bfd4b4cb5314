#include "natives.hpp"

CTS_TEST(prefix_transformation_order,
         "Prefixes apply in the order of transformation, where environments that can retransform "
         "come last",
         spec("SetNativeMethodPrefix"), spec("ClassFileLoadHook"), library("asm.jar"),
         program("PrefixEnvironments"), expected("prefix_environments")) {
  test.require(Capability::retransform_classes);
  wrap_natives(test, jvmti(), "Layered", "$3_");
  wrap_natives(test, Environment::create(), "Layered", "$1_");
  wrap_natives(test, Environment::create(), "Layered", "$2_", "wrapStatic");
  offer_registration(test, "Layered");
}
