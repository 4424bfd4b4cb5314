// The two ways of ending a frame from outside, behind one face, so that they can share scenarios.
#pragma once

#include "testing/cts.hpp"
#include "testing/vantage.hpp"

/// Calls the ForceEarlyReturn function for the value's type.
inline void force_return(jthread thread, Value value) {
  switch (value.type) {
    case 'V':
      return jvmti().ForceEarlyReturnVoid(thread);
    case 'L':
      return jvmti().ForceEarlyReturnObject(thread, value.bits.l);
    case 'J':
      return jvmti().ForceEarlyReturnLong(thread, value.bits.j);
    case 'F':
      return jvmti().ForceEarlyReturnFloat(thread, value.bits.f);
    case 'D':
      return jvmti().ForceEarlyReturnDouble(thread, value.bits.d);
    default:
      return jvmti().ForceEarlyReturnInt(thread, value.bits.i);
  }
}

/// Zero or null for each of the descriptor characters.
inline std::vector<Value> zeros_of(std::string_view types) {
  std::vector<Value> zeros;
  for (const char type : types) {
    zeros.emplace_back(type, jvalue{.j = 0});
  }
  return zeros;
}

struct Unwinding {
  Capability capability;
  void (*act)(jthread thread, Value result);

  /// Writes a line only if the VM refuses.
  void attempt(jthread thread, Value result) const {
    const Error error = error_of([&] { act(thread, result); });
    if (error != Error::NONE) {
      say("refused:", error);
    }
  }
};

constexpr Unwinding popping{Capability::pop_frame, [](jthread thread, Value /*result*/) {
                              jvmti().PopFrame(handle_of(thread));
                            }};
constexpr Unwinding returning{Capability::force_early_return, force_return};

/// Serves Agent.call("unwind", result), which ends its caller's frame. A void one gives no result.
inline void serve_unwinding(Vantage vantage, Unwinding unwinding) {
  vantage.test().require(unwinding.capability);
  vantage.after("unwind", [unwinding](jthread thread, const Call& call) {
    unwinding.attempt(thread, call.objects().empty() ? Value() : call.value());
  });
}
