// Writing lines to the right section of the trace.
#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <utility>

#include "agent/show.hpp"

namespace cts {

/// Sends this thread's lines to a section of its own choosing. With one in force, say() makes no
/// call into the VM for plain values, so it is safe where JVMTI is not.
class Section {
 public:
  explicit Section(std::string header);
  Section(const Section&) = delete;
  Section& operator=(const Section&) = delete;
  ~Section();

  /// The header that a line from this thread goes under now.
  static std::string current();

 private:
  std::string header_;
  const Section* outer_;
};

/// A scenario runs cold; then, if the test asks for it, silently to warm up, and again warm.
enum class Pass : std::uint8_t { cold, warming_up, warm };

void set_pass(Pass pass);
Pass current_pass();

void say_line(std::string_view line);

/// Writes one line of the parts as show() gives them.
template <typename... Parts>
void say(const Parts&... parts) {
  say_line(words(parts...));
}

void say_failure(const std::exception& failure) noexcept;

/// Runs code that the VM called. A C++ exception must not unwind through the VM's frames, so one
/// becomes a line of the trace.
template <typename Action>
void guarded(Action&& action) noexcept {
  try {
    std::forward<Action>(action)();
  } catch (const std::exception& failure) {
    say_failure(failure);
  }
}

}  // namespace cts
