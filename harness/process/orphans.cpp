#include "process/orphans.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <iterator>

namespace cts {

std::set<pid_t> current_children() {
  std::ifstream list("/proc/thread-self/children");
  return {std::istream_iterator<pid_t>(list), {}};
}

// With a child from before, such as a shell's `> >(tee log)`, an orphan might not be ours.
OrphanKeeper::OrphanKeeper() : is_adopting_(current_children().empty()) {
  prctl(PR_SET_CHILD_SUBREAPER, is_adopting_ ? 1 : 0);
}

OrphanKeeper::~OrphanKeeper() {
  // Killing one hands its own children over.
  for (bool found = is_adopting_; found;) {
    found = false;
    for (const pid_t child : current_children()) {
      found |= kill(child, SIGKILL) == 0 && waitpid(child, nullptr, 0) == child;
    }
  }
  prctl(PR_SET_CHILD_SUBREAPER, 0);
}

}  // namespace cts
