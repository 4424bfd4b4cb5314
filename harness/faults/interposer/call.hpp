// One call between an agent and the VM, in either direction, held up so that it can be changed.
#pragma once

#include <jvmti.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <cstring>
#include <functional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include "faults/interposer/subject.hpp"
#include "spec/signatures.hpp"

namespace cts::faults {

/// An environment that the VM gave to an agent. It is never freed, since events may outlive it.
struct Environment {
  jvmtiEnv* handle = nullptr;
  /// The one that was created before it.
  Environment* previous = nullptr;
  /// What the agent calls through.
  FunctionTable functions{};
  /// What the agent asked the VM to call.
  std::array<std::atomic<void*>, std::tuple_size_v<CallbackTable>> callbacks{};
  /// The events that the agent has enabled for all threads.
  std::array<std::atomic<bool>, std::tuple_size_v<CallbackTable>> enabled{};
  std::atomic<bool> is_disposed = false;
};

class Call;
using Condition = std::function<bool(Call&)>;
using Effect = std::function<void(Call&)>;

/// A call goes on as usual after the effect, unless that has passed it on or answered it.
struct Hook {
  Subject subject;
  Condition when;
  Effect effect;
};

/// Room for an argument of any JVMTI type.
struct alignas(jvalue) Word {
  std::array<std::byte, sizeof(jvalue)> bytes;
};

class Call {
 public:
  /// Calls the target with the arguments, after `env` if the target takes one.
  using Invoker = jint (*)(void* target, jvmtiEnv* env, Word* arguments);

  Call(Subject subject, Environment& environment, std::span<Word> arguments, Invoker invoker,
       void* target);

  [[nodiscard]] const Subject& subject() const { return subject_; }
  [[nodiscard]] Environment& environment() const { return environment_; }
  [[nodiscard]] jvmtiEnv* env() const { return environment_.handle; }

  /// Where the argument of this name is kept, or null if there is none.
  [[nodiscard]] void* find(std::string_view parameter) const;
  /// Ends the process if there is no such parameter.
  [[nodiscard]] void* address(std::string_view parameter) const;
  template <typename T>
  [[nodiscard]] T& in(std::string_view parameter) const {
    return *static_cast<T*>(address(parameter));
  }
  /// What an output parameter points to.
  template <typename T>
  [[nodiscard]] T& out(std::string_view parameter) const {
    return *in<T*>(parameter);
  }

  /// Passes the call on, the first time only, and gives its result.
  jint proceed();
  [[nodiscard]] Error error() { return static_cast<Error>(proceed()); }
  [[nodiscard]] bool succeeds() { return error() == Error::NONE; }
  /// Sets the result. A call that has not been passed on never will be.
  void answer(jint result);
  void answer(Error error) { answer(static_cast<jint>(error)); }
  /// Makes the call one more time, past all hooks.
  jint repeat() { return invoker_(target_, env(), arguments_.data()); }
  /// Makes the same call to another environment's callback, or to the VM on its behalf.
  jint repeat_for(const Environment& other);
  /// What makes the call later, past all hooks, with the arguments as they are now.
  [[nodiscard]] std::function<void()> for_later() const;

 private:
  Subject subject_;
  Environment& environment_;
  std::span<Word> arguments_;
  Invoker invoker_;
  void* target_;
  std::span<const Hook> hooks_;
  bool is_answered_ = false;
  jint result_ = 0;
};

/// Only before the first call is made: calls read the hooks without a lock.
void install(Hook hook);
bool is_hooked(Subject subject);

template <typename T>
Word to_word(T value) {
  Word word{};
  std::memcpy(&word, &value, sizeof value);  // NOLINT(bugprone-sizeof-expression)
  return word;
}

/// Calls `target` with the leading values and then the arguments.
template <typename... Arguments, typename Pointer, typename... Leading>
jint call_with_words(Pointer target, Word* words, Leading... leading) {
  return [&]<std::size_t... index>(std::index_sequence<index...>) -> jint {
    if constexpr (std::is_void_v<std::invoke_result_t<Pointer, Leading..., Arguments...>>) {
      target(leading..., *reinterpret_cast<Arguments*>(words + index)...);
      return 0;
    } else {
      return target(leading..., *reinterpret_cast<Arguments*>(words + index)...);
    }
  }(std::index_sequence_for<Arguments...>{});
}

}  // namespace cts::faults
