// Threads that native code starts, and a hand-over between them that leans on nothing in the VM.
#pragma once

#include <jvmti.h>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>

namespace cts {

/// Each raise() lets one await() return, whichever of the two comes first.
class Signal {
 public:
  void raise(int times = 1);
  void await(int times = 1);

 private:
  std::mutex mutex_;
  std::condition_variable raised_;
  int pending_ = 0;
};

/// Keeps the current native thread attached to the VM, as the test's own thread of this name.
class Attachment {
 public:
  enum class Kind : std::uint8_t { user, daemon };

  /// The group, if any, must be a global reference.
  explicit Attachment(const std::string& name, Kind kind = Kind::user,
                      jthreadGroup group = nullptr);
  Attachment(const Attachment&) = delete;
  Attachment& operator=(const Attachment&) = delete;
  ~Attachment();
};

/// Runs the action on a new native thread that is not attached, and waits for that thread to end.
void run_on_native_thread(const std::function<void()>& action);

/// Starts the unstarted thread as an agent thread.
void start_agent_thread(jthread thread, std::function<void()> action,
                        jint priority = JVMTI_THREAD_NORM_PRIORITY);

}  // namespace cts
