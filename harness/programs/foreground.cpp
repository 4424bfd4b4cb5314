#include "programs/foreground.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>

#include "support/input_error.hpp"

namespace cts {
namespace {

std::vector<char*> argument_vector(const Strings& command) {
  std::vector<char*> pointers;
  for (const std::string& word : command) {
    pointers.push_back(const_cast<char*>(word.c_str()));
  }
  pointers.push_back(nullptr);
  return pointers;
}

InputError cannot_start(const Strings& command, int error) {
  return InputError{fmt::format("cannot start {}: {}", command.front(), std::strerror(error))};
}

/// Holds back the end of a child and the requests to end, so that they can be waited for.
class HeldSignals {
 public:
  HeldSignals() {
    sigemptyset(&held_);
    for (const int signal : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
      sigaddset(&held_, signal);
    }
    sigprocmask(SIG_BLOCK, &held_, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

  [[nodiscard]] pid_t spawn_without_them(const Strings& command) const {
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &before_);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    pid_t child = 0;
    const int error = posix_spawn(&child, command.front().c_str(), nullptr, &attributes,
                                  argument_vector(command).data(), environ);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) {
      throw cannot_start(command, error);
    }
    return child;
  }

  [[nodiscard]] siginfo_t next() const {
    siginfo_t signal{};
    sigwaitinfo(&held_, &signal);
    return signal;
  }

 private:
  sigset_t held_{};
  sigset_t before_{};
};

}  // namespace

void become(const Strings& command) {
  execv(command.front().c_str(), argument_vector(command).data());
  throw cannot_start(command, errno);
}

Ending run_in_foreground(const Strings& command) {
  // An ignored SIGCHLD, which a parent can pass on, would never arrive.
  std::signal(SIGCHLD, SIG_DFL);
  const HeldSignals signals;
  const pid_t child = signals.spawn_without_them(command);
  int wait_status = 0;
  while (waitpid(child, &wait_status, WNOHANG) == 0) {
    // The terminal's signals reach the child by themselves.
    if (const siginfo_t signal = signals.next();
        signal.si_signo != SIGCHLD && signal.si_code != SI_KERNEL) {
      kill(child, signal.si_signo);
    }
  }
  return ending_of(wait_status);
}

}  // namespace cts
