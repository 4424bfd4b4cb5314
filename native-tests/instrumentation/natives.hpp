// Binding the area's native methods, and seeing which ran.
#pragma once

#include "rewriting.hpp"

/// RegisterNatives for one method. Throws Failure if the VM refuses.
template <typename Function>
void register_native(std::string_view klass, std::string name, std::string signature,
                     Function* function) {
  const JNINativeMethod method{name.data(), signature.data(), reinterpret_cast<void*>(function)};
  jni()->RegisterNatives(find_class(klass), &method, 1);
  check_java_exception();
}

/// Writes how the running native method was bound, and the name that the VM has for it.
inline void say_running(std::string_view binding) {
  say(binding, "runs as", bookkeeping().GetFrameLocation(nullptr, 0).method);
}

inline void JNICALL registered_function(JNIEnv* /*env*/, jobject /*receiver*/) {
  say_running("registered");
}
inline void JNICALL proxy_function(JNIEnv* /*env*/, jobject /*receiver*/) { say_running("proxy"); }

/// Lets Java bind a method ()V to registered_function by its name, and hear of a refusal.
inline void offer_registration(Test& test, const std::string& klass) {
  test.at("register", [klass](Call& call) {
    try {
      register_native(klass, call.text(), "()V", registered_function);
    } catch (const Failure& refusal) {
      say("registering", call.text(), "failed:", refusal.what());
    }
  });
}

inline void set_prefixes(const Jvmti& env, std::vector<std::string> prefixes) {
  std::vector<char*> texts(prefixes.size() + 1);
  std::ranges::transform(prefixes, texts.begin(),
                         [](std::string& prefix) { return prefix.data(); });
  env.check<Function::SetNativeMethodPrefixes>(static_cast<jint>(prefixes.size()), texts.data());
}

/// Has the environment wrap the class's native methods with its prefix.
inline void wrap_natives(Test& test, Environment& env, const std::string& klass,
                         const std::string& prefix, const std::string& rewriter = "wrap") {
  env.require(Capability::set_native_method_prefix);
  env.SetNativeMethodPrefix(prefix.c_str());
  rewrite(test, env, klass, "NativeRewriter." + rewriter, prefix);
}
