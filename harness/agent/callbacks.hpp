// Turns the VM's C callbacks into calls that take an event's arguments as one struct.
#pragma once

#include <optional>

#include "agent/events.hpp"
#include "agent/jvmti.hpp"
#include "agent/say.hpp"
#include "agent/vm.hpp"
#include "spec/signatures.hpp"

namespace cts {

template <typename Receiver, typename Arguments,
          typename Pointer = CallbackPointer<EventOf<Arguments>::value>>
struct Trampoline;

template <typename Receiver, typename Arguments, typename... Raw>
struct Trampoline<Receiver, Arguments, void(JNICALL*)(jvmtiEnv*, Raw...)> {
  static void JNICALL call(jvmtiEnv* env, Raw... raw) {
    Receiver::receive(env, std::nullopt, Arguments{raw...});
  }
};

template <typename Receiver, typename Arguments, typename... Raw>
struct Trampoline<Receiver, Arguments, void(JNICALL*)(jvmtiEnv*, JNIEnv*, Raw...)> {
  static void JNICALL call(jvmtiEnv* env, JNIEnv* jni_env, Raw... raw) {
    Receiver::receive(env, jni_env, Arguments{raw...});
  }
};

/// A callback that calls Receiver::receive(jvmtiEnv*, std::optional<JNIEnv*>, const Arguments&).
template <typename Receiver, typename Arguments>
void* callback_to() {
  return reinterpret_cast<void*>(&Trampoline<Receiver, Arguments>::call);
}

template <typename Receiver, typename... Arguments>
CallbackTable callbacks_to() {
  CallbackTable table{};
  ((table[table_index(EventOf<Arguments>::value)] = callback_to<Receiver, Arguments>()), ...);
  return table;
}

inline void set_callbacks(const Jvmti& env, const CallbackTable& callbacks) {
  env.check<Function::SetEventCallbacks>(
      reinterpret_cast<const jvmtiEventCallbacks*>(callbacks.data()),
      static_cast<jint>(sizeof callbacks));
}

/// As guarded(), but silent when the VM dies under a thread that is still in a callback.
template <typename Action>
void guarded_callback(const Action& action) noexcept {
  guarded([&] {
    try {
      action();
    } catch (const JvmtiFailure& failure) {
      if (failure.error() != Error::WRONG_PHASE || bookkeeping().GetPhase() != JVMTI_PHASE_DEAD) {
        throw;
      }
    }
  });
}

}  // namespace cts
