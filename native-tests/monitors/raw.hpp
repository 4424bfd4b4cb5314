// Raw monitors for the tests, and the native half of the class RawMonitor.
#pragma once

#include "testing/cts.hpp"

/// How often the current thread has entered the monitor. Finding out lets go of it.
inline jint exit_fully(jrawMonitorID monitor) {
  constexpr jint endless = 1000;
  jint entries = 0;
  while (entries < endless && jvmti().call<Function::RawMonitorExit>(monitor) == Error::NONE) {
    ++entries;
  }
  return entries;
}

inline jrawMonitorID raw_monitor_of(jobject holder) {
  jfieldID id = jni()->GetFieldID(local(jni()->GetObjectClass(holder)), "id", "J");
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<jrawMonitorID>(jni()->GetLongField(holder, id));
}

template <Function function, typename... Arguments>
void use_raw_monitor(jobject holder, Arguments... arguments) {
  const Error error = jvmti().call<function>(raw_monitor_of(holder), arguments...);
  if (error != Error::NONE) {
    say(function, error);
  }
}

CTS_NATIVE(RawMonitor, create)(JNIEnv* /*env*/, jclass /*klass*/, jstring name)->jlong {
  return reinterpret_cast<jlong>(jvmti().CreateRawMonitor(text_of(name).c_str()));
}

CTS_NATIVE(RawMonitor, destroy)(JNIEnv* /*env*/, jobject self)->void {
  use_raw_monitor<Function::DestroyRawMonitor>(self);
}

CTS_NATIVE(RawMonitor, enter)(JNIEnv* /*env*/, jobject self)->void {
  use_raw_monitor<Function::RawMonitorEnter>(self);
}

CTS_NATIVE(RawMonitor, exit)(JNIEnv* /*env*/, jobject self)->void {
  use_raw_monitor<Function::RawMonitorExit>(self);
}

CTS_NATIVE(RawMonitor, await)(JNIEnv* /*env*/, jobject self, jlong millis)->void {
  use_raw_monitor<Function::RawMonitorWait>(self, millis);
}

CTS_NATIVE(RawMonitor, wakeOne)(JNIEnv* /*env*/, jobject self)->void {
  use_raw_monitor<Function::RawMonitorNotify>(self);
}

CTS_NATIVE(RawMonitor, wakeAll)(JNIEnv* /*env*/, jobject self)->void {
  use_raw_monitor<Function::RawMonitorNotifyAll>(self);
}

CTS_NATIVE(RawMonitor, exitFully)(JNIEnv* /*env*/, jobject self)->jint {
  return exit_fully(raw_monitor_of(self));
}
