#include "natives.hpp"

CTS_TEST(
    prefix_list,
    "The prefixes of one environment apply in the order given, each only where its wrapper exists",
    spec("SetNativeMethodPrefixes"), library("asm.jar"), program("PrefixEnvironments"),
    expected("prefix_environments")) {
  test.require(Capability::set_native_method_prefix);
  set_prefixes(jvmti(), {"$1_", "$2_", "$3_"});
  rewrite(test, Environment::create(), "Layered", "NativeRewriter.wrap", "$1_");
  rewrite(test, Environment::create(), "Layered", "NativeRewriter.wrapStatic", "$2_");
  rewrite(test, Environment::create(), "Layered", "NativeRewriter.wrap", "$3_");
  offer_registration(test, "Layered");
}
