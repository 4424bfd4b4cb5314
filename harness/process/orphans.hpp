#pragma once

#include <sys/types.h>

#include <set>

namespace cts {

/// Of the calling thread, with those that have ended and are not yet waited for.
std::set<pid_t> current_children();

/// While it lives, this process adopts the descendants that outlive their parents, such as one
/// that left its process group. At its end it kills them.
class OrphanKeeper {
 public:
  OrphanKeeper();
  OrphanKeeper(const OrphanKeeper&) = delete;
  OrphanKeeper& operator=(const OrphanKeeper&) = delete;
  ~OrphanKeeper();

 private:
  bool is_adopting_;
};

}  // namespace cts
