#pragma once

#include <string>
#include <utility>
#include <vector>

#include "agent/java.hpp"

namespace cts {

/// One Agent.call(name, arguments...) from Java. On its thread, frame 0 is Agent.call itself.
class Call {
 public:
  explicit Call(std::vector<jobject> arguments) : arguments_(std::move(arguments)) {}

  [[nodiscard]] const std::vector<jobject>& objects() const { return arguments_; }
  [[nodiscard]] jobject object(std::size_t index = 0) const { return arguments_.at(index); }
  [[nodiscard]] jclass klass(std::size_t index = 0) const {
    return static_cast<jclass>(object(index));
  }
  [[nodiscard]] std::string text(std::size_t index = 0) const { return text_of(object(index)); }
  [[nodiscard]] Bytes bytes(std::size_t index = 0) const { return bytes_of(object(index)); }
  [[nodiscard]] Value value(std::size_t index = 0) const { return unbox(object(index)); }
  /// The argument must be an int.
  [[nodiscard]] jint integer(std::size_t index = 0) const { return value(index).bits.i; }

  /// Sets what Agent.call returns; a primitive is boxed.
  void answer(Value value) { answer_ = box(value); }
  [[nodiscard]] jobject answer() const { return answer_; }

 private:
  std::vector<jobject> arguments_;
  jobject answer_ = nullptr;
};

}  // namespace cts
