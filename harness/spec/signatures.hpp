// The C types of the catalogue's functions and callbacks, the same with every JDK's headers.
#pragma once

#include <jvmti.h>

#include <array>
#include <cstddef>

#include "spec/catalogue.hpp"

namespace cts {

/// Never instantiated: it adds the names that the JDK 17 headers lack.
struct FunctionTypes : jvmtiInterface_1_ {
  jvmtiError(JNICALL* SuspendAllVirtualThreads)(jvmtiEnv*, jint, const jthread*);
  jvmtiError(JNICALL* ResumeAllVirtualThreads)(jvmtiEnv*, jint, const jthread*);
  jvmtiError(JNICALL* ClearAllFramePops)(jvmtiEnv*, jthread);
};

struct CallbackTypes : jvmtiEventCallbacks {
  jvmtiEventThreadStart VirtualThreadStart;
  jvmtiEventThreadEnd VirtualThreadEnd;
};

template <Function>
struct FunctionTraits;
#define CTS_FUNCTION(name, ...)                    \
  template <>                                      \
  struct FunctionTraits<Function::name> {          \
    using Pointer = decltype(FunctionTypes::name); \
  };
#include "spec/functions.def"
#undef CTS_FUNCTION

template <Event>
struct EventTraits;
#define CTS_EVENT(name, ...)                       \
  template <>                                      \
  struct EventTraits<Event::name> {                \
    using Pointer = decltype(CallbackTypes::name); \
  };
#include "spec/events.def"
#undef CTS_EVENT

template <Function function>
using FunctionPointer = typename FunctionTraits<function>::Pointer;

template <Event event>
using CallbackPointer = typename EventTraits<event>::Pointer;

/// jvmtiInterface_1_ and jvmtiEventCallbacks as arrays, sized for the newest specification.
using FunctionTable =
    std::array<void*, static_cast<std::size_t>(Function::SetHeapSamplingInterval)>;
using CallbackTable = std::array<void*, static_cast<std::size_t>(Event::VirtualThreadEnd) -
                                            static_cast<std::size_t>(Event::VMInit) + 1>;

constexpr std::size_t table_index(Function function) {
  return static_cast<std::size_t>(function) - 1;
}

constexpr std::size_t table_index(Event event) {
  return static_cast<std::size_t>(event) - static_cast<std::size_t>(Event::VMInit);
}

inline void* table_entry(const jvmtiEnv* env, Function function) {
  return reinterpret_cast<void* const*>(env->functions)[table_index(function)];
}

}  // namespace cts
