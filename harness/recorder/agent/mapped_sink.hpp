#pragma once

#include <sys/types.h>

#include <span>
#include <string>

#include "agent/trace_writer.hpp"

namespace cts {

/// Writes through a shared mapping of a regular file, which outlives a crash as a write() does but
/// costs no system call. The file grows ahead of the text by newlines, which a reader skips.
class MappedSink : public TraceSink {
 public:
  explicit MappedSink(const std::string& path) : file_(path) {}
  MappedSink(const MappedSink&) = delete;
  MappedSink& operator=(const MappedSink&) = delete;
  ~MappedSink() override { unmap(); }

  void append(std::initializer_list<std::string_view> pieces) override;
  /// Cuts off the newlines, and writes whatever still comes directly.
  void settle() override;

 private:
  void map_next_window();
  void unmap();

  FileSink file_;
  std::span<char> window_;
  std::span<char> room_;
  off_t file_size_ = 0;
  bool is_settled_ = false;
};

}  // namespace cts
