#pragma once

#include <cstring>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "agent/failure.hpp"
#include "agent/references.hpp"
#include "spec/signatures.hpp"

namespace cts {

/// An output as it is before a call. Numbers are junk, so that a VM that sets nothing shows.
template <typename T>
T unset() {
  T value{};
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    std::memset(&value, 0x5a, sizeof value);
  }
  return value;
}

/// Calls JVMTI functions with their C arguments, and measures what was met.
class JvmtiCaller {
 public:
  enum class Coverage : std::uint8_t { measured, ignored };

  JvmtiCaller(jvmtiEnv* env, Coverage coverage) : env_(env), coverage_(coverage) {}

  [[nodiscard]] jvmtiEnv* raw() const { return env_; }

  template <Function function, typename... Arguments>
  Error call(Arguments... arguments) const {
    return result(function,
                  reinterpret_cast<FunctionPointer<function>>(entry(function))(env_, arguments...));
  }

  /// As call(), but throws JvmtiFailure for any error.
  template <Function function, typename... Arguments>
  void check(Arguments... arguments) const {
    throw_on_error(function, call<function>(arguments...));
  }

  template <typename T>
  VmMemory<T> own(T* memory) const {
    return {memory, {env_}};
  }

  /// Each take() copies what the VM allocated, and frees it.
  std::string take(char* text) const;
  std::optional<std::string> take_optional(char* text) const;

  template <typename T>
  std::vector<T> take(T* items, jint count) const {
    const VmMemory<T> owner = own(items);
    check_list(items, count);
    if constexpr (std::is_convertible_v<T, jobject>) {
      reserve_local_references(count);
    }
    return {items, items + count};
  }

 protected:
  /// For a function whose last parameter is its one output.
  template <Function function, typename T, typename... Arguments>
  T get(Arguments... arguments) const {
    T output = unset<T>();
    check<function>(arguments..., &output);
    return output;
  }

  /// For a function whose last parameters are a count and an array.
  template <Function function, typename T, typename... Arguments>
  std::vector<T> list(Arguments... arguments) const {
    jint count = -1;
    T* items = get<function, T*>(arguments..., &count);
    return take(items, count);
  }

  [[nodiscard]] bool is_measured() const { return coverage_ == Coverage::measured; }
  static void check_list(const void* items, jint count);

 private:
  [[nodiscard]] void* entry(Function function) const;
  [[nodiscard]] Error result(Function function, jvmtiError code) const;
  static void throw_on_error(Function function, Error error);

  jvmtiEnv* env_;
  Coverage coverage_;
};

}  // namespace cts
