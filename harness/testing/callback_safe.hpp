// The functions that an agent may call while the VM is stopped.
#pragma once

#include <cstring>
#include <string>

#include "agent/jvmti.hpp"
#include "agent/show.hpp"

namespace cts {

/// Uses each of them, and returns "all work" or what went wrong.
inline std::string use_callback_safe_functions(const Jvmti& env) {
  try {
    constexpr jlong size = 64;
    auto* memory = env.Allocate(size).release();
    std::memset(memory, 0, size);
    env.SetEnvironmentLocalStorage(memory);
    const bool is_stored = env.GetEnvironmentLocalStorage() == memory;
    env.SetEnvironmentLocalStorage(nullptr);
    env.check<Function::Deallocate>(memory);

    jrawMonitorID monitor = env.CreateRawMonitor("callback");
    env.RawMonitorEnter(monitor);
    env.RawMonitorNotify(monitor);
    env.RawMonitorNotifyAll(monitor);
    env.RawMonitorWait(monitor, 1);
    env.RawMonitorExit(monitor);
    env.DestroyRawMonitor(monitor);
    return is_stored ? "all work" : "the environment's storage was lost";
  } catch (const Failure& failure) {
    return failure.what();
  }
}

}  // namespace cts
