#include "natives.hpp"

CTS_NATIVE(PrefixAsFallback, both)(JNIEnv*, jclass)->void {
  say_running("the name without the prefix");
}
CTS_NATIVE(PrefixAsFallback, oneboth)(JNIEnv*, jclass)->void { say_running("the whole name"); }

CTS_TEST(
    prefix_as_fallback,
    "A prefix is tried only when the usual resolution fails, and never across a missing wrapper",
    spec("SetNativeMethodPrefix"), spec("SetNativeMethodPrefixes")) {
  test.require(Capability::set_native_method_prefix);
  set_prefixes(jvmti(), {"one", "two"});
  offer_registration(test, "PrefixAsFallback");
}
