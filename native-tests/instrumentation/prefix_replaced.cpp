#include "natives.hpp"

CTS_NATIVE(PrefixReplaced, work)(JNIEnv*, jclass)->void {}

CTS_TEST(prefix_replaced,
         "Each call replaces the environment's prefixes, and null or an empty list cancels them",
         spec("SetNativeMethodPrefix.prefix"), spec("SetNativeMethodPrefixes")) {
  test.require(Capability::set_native_method_prefix);
  test.at("try prefixes", [] {
    const auto try_with = [](std::string_view title) {
      say(title);
      jni()->UnregisterNatives(find_class("PrefixReplaced"));
      call_java("PrefixReplaced.tryEach");
    };
    try_with("no prefix");
    std::string prefix = "a_";
    jvmti().SetNativeMethodPrefix(prefix.c_str());
    prefix.front() = 'b';
    try_with("one, whose buffer the agent has used again");
    jvmti().SetNativeMethodPrefix("é_");
    try_with("another");
    set_prefixes(jvmti(), {"a_", "b_"});
    try_with("a list");
    jvmti().SetNativeMethodPrefix(nullptr);
    try_with("null");
    set_prefixes(jvmti(), {"b_", "é_"});
    try_with("another list");
    set_prefixes(jvmti(), {"a_"});
    try_with("a shorter list");
    Environment& other = Environment::create();
    other.require(Capability::set_native_method_prefix);
    other.SetNativeMethodPrefix("b_");
    set_prefixes(jvmti(), {});
    try_with("an empty list, and one in another environment");
  });
}
