// Stands between the VM and every JVMTI environment that is created after it.
#pragma once

#include <jvmti.h>

#include <functional>
#include <vector>

#include "faults/interposer/call.hpp"

namespace cts::faults {

/// Replaces the VM's GetEnv. It creates no environment.
void interpose(JavaVM* vm);

/// Runs `action` on each new environment, before the agent sees it.
void on_new_environment(std::function<void(Environment&)> action);

/// The VM's own functions, which no hook sees. Valid once there is an environment.
const jvmtiInterface_1_& real();
/// An environment that has the VM's own functions.
jvmtiEnv* new_private_environment();
/// Null on a thread that is not attached.
JNIEnv* current_jni();

/// Those not disposed of, oldest first.
std::vector<Environment*> environments();

/// How many event callbacks the current thread is inside.
int callback_depth();
/// Whether the current thread came from AttachCurrentThread or its daemon form.
bool was_attached_by_jni();

}  // namespace cts::faults
