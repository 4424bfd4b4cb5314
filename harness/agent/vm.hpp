// The VM that has loaded this agent.
#pragma once

#include <jvmti.h>

namespace cts {

class Jvmti;

void set_vm(JavaVM* vm);
JavaVM* vm();

/// Null on a thread that is not attached, and before the start phase.
JNIEnv* jni();

/// A new environment, of the newest version that every supported JVM has.
jvmtiEnv* new_jvmti_env();

/// The library's own environment, made on first use. It holds no capability, and its calls do not
/// count as coverage.
const Jvmti& bookkeeping();

/// The JDK release whose specification the VM claims to implement.
int jdk();

}  // namespace cts
