#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace cts {

/// A file that a process must not grow beyond a size.
struct SizeLimit {
  std::filesystem::path file;
  std::uintmax_t bytes;
};

struct Launch {
  /// The program's absolute path, then its arguments.
  std::vector<std::string> words;
  std::filesystem::path folder;
  /// Receives standard output and standard error.
  std::filesystem::path output;
  double timeout_seconds = 0;
  std::vector<SizeLimit> limits;
};

struct Ending {
  enum class Kind : std::uint8_t { exited, signalled, timed_out, flooded, not_started };

  Kind kind = Kind::exited;
  int exit_status = 0;
  /// What the process did, such as "exited with status 1".
  std::string description;
  double seconds = 0;
};

/// Of a status that waitpid gave.
Ending ending_of(int wait_status);

/// Runs processes side by side, each in a process group that ends with it. They get no input, no
/// core dumps and a UTF-8 locale. Every callback runs on the thread that calls run.
class ProcessPool {
 public:
  using Prepare = std::function<Launch()>;
  using Finish = std::function<void(const Ending&)>;

  explicit ProcessPool(int width);
  ~ProcessPool();

  /// Queues a process. `prepare` runs when its turn comes, and `finish` may queue more.
  void add(Prepare prepare, Finish finish);
  /// Returns when nothing is left to run.
  void run();
  /// Kills what runs and drops what waits, without calling their `finish`.
  void cancel();
  /// Whether a signal, such as that of Ctrl-C, cancelled the work.
  [[nodiscard]] bool was_interrupted() const;

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace cts
