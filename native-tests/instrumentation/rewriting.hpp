// Passing a class through one of the area's ASM rewriters.
#pragma once

#include <memory>

#include "testing/class_data.hpp"
#include "testing/cts.hpp"

/// Has the environment's hook give the class file, and the argument if it takes one, to a static
/// Java method, and load what that returns.
inline void rewrite(Test& test, Environment& env, const std::string& class_name,
                    const std::string& rewriter, const std::string& argument = "") {
  // Inside the hook, FindClass would search the bootstrap loader.
  const auto method = std::make_shared<jmethodID>();
  test.set_up([=] { *method = find_method(rewriter); });
  env.on<ClassFileLoadHook>(
      [=, &env](const ClassFileLoadHook& event) {
        if (is_about(event, class_name)) {
          const Untraced untraced;
          const Value rewritten = call_java(
              *method, nullptr, {new_byte_array(class_data(event)), new_string(argument)});
          replace_class_data(env, event, bytes_of(rewritten.bits.l));
        }
      },
      Filter::everything);
}

/// Writes each site that Tracker reports beside the place that the VM says it was called from.
inline void report_sites(Test& test) {
  test.at("site", [](Call& call) {
    constexpr jint below_tracker = 2;
    say("site", unqualified(call.text()), "called from",
        jvmti().GetFrameLocation(nullptr, below_tracker));
  });
}

inline bool is_declared_by(jmethodID method, std::string_view name) {
  return class_name(local(bookkeeping().GetMethodDeclaringClass(method))) == name;
}

/// Defines BootTracker in the bootstrap loader, where system classes can reach it.
inline void define_boot_tracker(Test& test) {
  test.at("define in bootstrap loader", [](Call& call) {
    const Bytes data = call.bytes();
    jni()->DefineClass(qualified("BootTracker").c_str(), nullptr,
                       reinterpret_cast<const jbyte*>(data.data()),
                       static_cast<jsize>(data.size()));
    check_java_exception();
  });
}
