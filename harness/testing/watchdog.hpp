#pragma once

#include <string>
#include <thread>

namespace cts {

/// For a step of a few microseconds in which some JVM is known to hang. If the scope is not left
/// while another thread counts for a very long time, that writes "! STEP hangs" and ends the VM,
/// which spares each run on such a JVM the whole timeout. Load slows the count and the step alike.
class Watchdog {
 public:
  explicit Watchdog(const std::string& step);

 private:
  std::jthread counter_;
};

}  // namespace cts
