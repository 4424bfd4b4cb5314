#include "process/process_pool.hpp"

// Waits by SIGCHLD, because containers and older kernels refuse pidfd_open.
#define BOOST_PROCESS_V2_DISABLE_PIDFD_OPEN

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/process/v2/process.hpp>
#include <chrono>
#include <cstring>
#include <deque>
#include <list>
#include <optional>
#include <sstream>

#include "process/orphans.hpp"

namespace cts {
namespace {

namespace asio = boost::asio;
namespace process = boost::process::v2;
using Clock = std::chrono::steady_clock;
using boost::system::error_code;

constexpr std::chrono::milliseconds watch_interval{50};

// Runs in the child, between fork and exec.
struct Isolation {
  const Launch& launch;

  template <typename Launcher, typename... Ignored>
  error_code on_exec_setup(Launcher& launcher, Ignored&&...) const {
    const rlimit no_core{0, 0};
    const int input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    const int output = open(launch.output.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
    if (input < 0 || output < 0 || setpgid(0, 0) < 0 || prctl(PR_SET_PDEATHSIG, SIGKILL) < 0 ||
        setrlimit(RLIMIT_CORE, &no_core) < 0 || dup2(input, STDIN_FILENO) < 0 ||
        dup2(output, STDOUT_FILENO) < 0 || dup2(output, STDERR_FILENO) < 0 ||
        chdir(launch.folder.c_str()) < 0 || setenv("LC_ALL", "C.UTF-8", 1) < 0) {
      return {errno, boost::system::system_category()};
    }
    launcher.env = environ;
    return {};
  }
};

std::optional<Ending> flood_by(const Launch& launch) {
  for (const SizeLimit& limit : launch.limits) {
    std::error_code missing;
    if (std::filesystem::file_size(limit.file, missing) > limit.bytes && !missing) {
      return Ending{Ending::Kind::flooded, 0,
                    "wrote more than " + std::to_string(limit.bytes >> 20) + " MiB of " +
                        limit.file.filename().string()};
    }
  }
  return std::nullopt;
}

}  // namespace

Ending ending_of(int wait_status) {
  if (WIFSIGNALED(wait_status)) {
    const int signal = WTERMSIG(wait_status);
    return {Ending::Kind::signalled, 0,
            "was killed by signal " + std::to_string(signal) + " (" + strsignal(signal) + ")"};
  }
  const int status = WEXITSTATUS(wait_status);
  return {Ending::Kind::exited, status, "exited with status " + std::to_string(status)};
}

class ProcessPool::Loop {
 public:
  explicit Loop(int width) : width_(width) {
    // Under nohup a hang-up must stay ignored.
    if (struct sigaction old{};
        sigaction(SIGHUP, nullptr, &old) == 0 && old.sa_handler != SIG_IGN) {
      signals_.add(SIGHUP);
    }
    signals_.async_wait([this](error_code error, int) {
      if (!error) {
        was_interrupted = true;
        cancel();
      }
    });
    watch();
  }
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop() { cancel(); }

  void add(Prepare prepare, Finish finish) {
    if (!is_cancelled_) {
      waiting_.push_back({std::move(prepare), std::move(finish)});
    }
  }

  void run() {
    while (!waiting_.empty() || !running_.empty()) {
      if (!waiting_.empty() && running_.size() < width_) {
        Job job = std::move(waiting_.front());
        waiting_.pop_front();
        start(job.prepare, std::move(job.finish));
      } else {
        context_.run_one();
      }
    }
  }

  void cancel() {
    is_cancelled_ = true;
    waiting_.clear();
    for (const Child& child : running_) {
      child.kill_group();
    }
  }

  bool was_interrupted = false;

 private:
  struct Job {
    Prepare prepare;
    Finish finish;
  };

  // NOLINTNEXTLINE(bugprone-exception-escape): Boost leaves noexcept off the handle's members
  struct Child {
    Launch launch;
    Finish finish;
    process::process handle;
    Clock::time_point started = Clock::now();
    std::optional<Ending> forced_ending{};

    void kill_group() const { kill(-handle.id(), SIGKILL); }
    [[nodiscard]] double seconds() const {
      return std::chrono::duration<double>(Clock::now() - started).count();
    }
  };

  void start(const Prepare& prepare, Finish finish) {
    Launch launch;
    try {
      launch = prepare();
    } catch (const std::runtime_error& error) {
      finish({Ending::Kind::not_started, 0, error.what()});
      return;
    }
    const std::vector<std::string> arguments(launch.words.begin() + 1, launch.words.end());
    error_code error;
    // Given the context itself, Boost 1.81 throws in place of setting the error.
    process::process handle = process::default_process_launcher()(
        context_.get_executor(), error, launch.words.front(), arguments, Isolation{launch});
    if (error) {
      finish({Ending::Kind::not_started, 0, "could not be started (" + error.message() + ")"});
      return;
    }
    running_.push_front({launch, std::move(finish), std::move(handle)});
    running_.front().handle.async_wait(
        [this, child = running_.begin()](error_code, int) { reap(child); });
  }

  void reap(std::list<Child>::iterator child) {
    child->kill_group();
    Ending ending = child->forced_ending.value_or(
        flood_by(child->launch).value_or(ending_of(child->handle.native_exit_code())));
    ending.seconds = child->seconds();
    const Finish finish = std::move(child->finish);
    running_.erase(child);
    if (!is_cancelled_) {
      finish(ending);
    }
  }

  void watch() {
    for (Child& child : running_) {
      if (!child.forced_ending) {
        child.forced_ending = flood_by(child.launch);
      }
      if (!child.forced_ending && child.seconds() > child.launch.timeout_seconds) {
        std::ostringstream description;
        description << "did not end within " << child.launch.timeout_seconds << " s";
        child.forced_ending = Ending{Ending::Kind::timed_out, 0, description.str()};
      }
      if (child.forced_ending) {
        child.kill_group();
      }
    }
    timer_.expires_after(watch_interval);
    timer_.async_wait([this](error_code) { watch(); });
  }

  OrphanKeeper orphans_;
  std::size_t width_;
  bool is_cancelled_ = false;
  asio::io_context context_{1};
  asio::signal_set signals_{context_, SIGINT, SIGTERM, SIGPIPE};
  asio::steady_timer timer_{context_};
  std::deque<Job> waiting_;
  std::list<Child> running_;
};

ProcessPool::ProcessPool(int width) : loop_(std::make_unique<Loop>(width)) {}
ProcessPool::~ProcessPool() = default;

void ProcessPool::add(Prepare prepare, Finish finish) {
  loop_->add(std::move(prepare), std::move(finish));
}

void ProcessPool::run() { loop_->run(); }
void ProcessPool::cancel() { loop_->cancel(); }
bool ProcessPool::was_interrupted() const { return loop_->was_interrupted; }

}  // namespace cts
