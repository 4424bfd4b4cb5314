// Acting on a thread's frames from the thread itself, or from another one as a debugger does.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "agent/say.hpp"
#include "agent/vm.hpp"
#include "testing/test.hpp"

namespace cts {

/// Runs the action on a new attached thread, which has no frames, and waits for it. Its lines go
/// where the caller's do.
inline void on_frameless_thread(const std::function<void()>& action) {
  std::thread([&action, header = Section::current()] {
    const Section section(header);
    const Untraced untraced;
    void* env = nullptr;
    if (vm()->AttachCurrentThread(&env, nullptr) != JNI_OK) {
      say("! a thread could not be attached");
      return;
    }
    guarded([&] {
      const LocalFrame frame;
      action();
    });
    vm()->DetachCurrentThread();
  }).join();
}

/// Keeps a thread suspended for as long as it lives.
class Suspension {
 public:
  explicit Suspension(jthread thread) : thread_(thread) { jvmti().SuspendThread(thread); }
  Suspension(const Suspension&) = delete;
  Suspension& operator=(const Suspension&) = delete;
  ~Suspension() {
    guarded([this] { jvmti().ResumeThread(thread_); });
  }

 private:
  jthread thread_;
};

/// Where a test stands when it acts on the thread that has called the agent or sent an event.
class Vantage {
 public:
  /// The thread is null where it is the current one.
  using Action = std::function<void(jthread thread, const Call& call)>;

  static Vantage current_thread(Test& test) { return {test, Kind::current}; }
  /// The action runs on another thread, and the subject is not suspended.
  static Vantage running_thread(Test& test) { return {test, Kind::running}; }
  static Vantage suspended_thread(Test& test) {
    test.require(Capability::suspend);
    return {test, Kind::suspended};
  }

  [[nodiscard]] Test& test() const { return *test_; }

  /// Acts on the current thread now. Local references are not valid in the action.
  void visit(const std::function<void(jthread thread)>& action) const {
    if (kind_ == Kind::current) {
      action(nullptr);
      return;
    }
    const auto subject = global(bookkeeping().GetCurrentThread());
    on_frameless_thread([&] {
      std::optional<Suspension> suspension;
      if (kind_ == Kind::suspended) {
        suspension.emplace(subject);
      }
      action(subject);
    });
  }

  /// As Test::at: the top frame is Agent.call.
  void at(const std::string& name, const Action& action) const {
    test_->at(name, [*this, action](Call& call) { visit(held(call, action)); });
  }

  /// Acts at a breakpoint just after the call has returned: the top frame is the caller's. One
  /// thread at a time may do this.
  void after(const std::string& name, const Action& action) const {
    static std::function<void()> pending;
    static bool is_listening = false;
    if (!std::exchange(is_listening, true)) {
      test_->require(Capability::generate_breakpoint_events);
      test_->on<Breakpoint>([](const Breakpoint& event) {
        jvmti().ClearBreakpoint(event.method, event.location);
        std::exchange(pending, nullptr)();
      });
    }
    test_->at(name, [*this, action](Call& call) {
      constexpr jlocation invokestatic_size = 3;
      const Location caller = bookkeeping().GetFrameLocation(nullptr, 1);
      jvmti().SetBreakpoint(caller.method, caller.index + invokestatic_size);
      pending = [*this, bound = held(call, action)] { visit(bound); };
    });
  }

 private:
  enum class Kind : std::uint8_t { current, running, suspended };

  Vantage(Test& test, Kind kind) : test_(&test), kind_(kind) {}

  /// Binds the action to arguments that outlive the call and are valid on any thread.
  static std::function<void(jthread)> held(const Call& call, const Action& action) {
    auto owners = std::make_shared<std::vector<Reference<jobject>>>();
    for (jobject argument : call.objects()) {
      owners->push_back(global(argument));
    }
    return [owners, action](jthread thread) {
      action(thread, Call({owners->begin(), owners->end()}));
    };
  }

  Test* test_;
  Kind kind_;
};

/// For the functions that do not take null for the current thread.
inline jthread handle_of(jthread thread) {
  return thread != nullptr ? thread : bookkeeping().GetCurrentThread();
}

}  // namespace cts
