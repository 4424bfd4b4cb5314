#pragma once

#include "agent/java.hpp"
#include "agent/jvmti.hpp"
#include "agent/vm.hpp"

namespace cts {

/// Calls a static void method that must throw, and leaves its exception pending.
template <typename... Arguments>
void have_java_throw(jmethodID method, Arguments... arguments) {
  jni()->CallStaticVoidMethod(bookkeeping().GetMethodDeclaringClass(method), method, arguments...);
  if (jni()->ExceptionCheck() == JNI_FALSE) {
    throw Failure("a method that must throw has returned");
  }
}

}  // namespace cts
