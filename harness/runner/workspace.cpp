#include "runner/workspace.hpp"

#include <utility>

namespace cts {
namespace {

constexpr std::size_t largest_trace = 16 * mebibyte;
constexpr std::size_t largest_output = 64 * mebibyte;
constexpr std::size_t output_excerpt = 8192;
constexpr std::size_t error_log_excerpt = 32768;

}  // namespace

Workspace::Workspace() { fs::create_directory(path() / "work"); }

Launch Workspace::launch(Strings words, double timeout_seconds) const {
  return {std::move(words),
          path() / "work",
          path() / "output",
          timeout_seconds,
          {{trace_file(), largest_trace}, {path() / "output", largest_output}}};
}

std::string Workspace::output() const { return read_excerpt(path() / "output", output_excerpt); }

std::string Workspace::error_log() const {
  for (const fs::path& file : files_ending_in(path() / "work", "")) {
    if (matches_any_glob({"hs_err_pid*.log", "javacore*.txt"}, file.filename())) {
      return read_excerpt(file, error_log_excerpt);
    }
  }
  return {};
}

// A write is the only sure test: quotas and size limits do not show in the free space.
bool Workspace::is_disk_full() const {
  std::ofstream trial(path() / "trial");
  trial << std::string(output_excerpt, ' ');
  trial.close();
  std::error_code ignored;
  fs::remove(path() / "trial", ignored);
  return trial.fail();
}

}  // namespace cts
