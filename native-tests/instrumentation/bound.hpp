// The functions that the methods of Bound link to by name.
#pragma once

#include <map>

#include "natives.hpp"

CTS_NATIVE(Bound, shared)(JNIEnv*, jclass)->void;
CTS_NATIVE(Bound, single__)(JNIEnv*, jobject)->void;
CTS_NATIVE(Bound, single__I)(JNIEnv*, jobject, jint)->void;

/// Writes each NativeMethodBind with the name of the function at its address.
inline void trace_bindings(Test& test) {
  test.require(Capability::generate_native_method_bind_events);
  test.on<NativeMethodBind>([](const NativeMethodBind& event) {
    std::map<void*, std::string> functions{
        {reinterpret_cast<void*>(Java_instrumentation_Bound_shared), "shared"},
        {reinterpret_cast<void*>(Java_instrumentation_Bound_single__), "single__"},
        {reinterpret_cast<void*>(Java_instrumentation_Bound_single__I), "single__I"},
        {reinterpret_cast<void*>(registered_function), "registered"},
        {reinterpret_cast<void*>(proxy_function), "proxy"}};
    say(event, "to", functions.try_emplace(event.address, "an unknown address").first->second);
  });
}
