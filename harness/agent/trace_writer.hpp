#pragma once

#include <mutex>
#include <string>
#include <string_view>

namespace cts {

/// The text with every byte that the trace format reserves written as \xNN.
std::string escape_line(std::string_view text);

/// Appends to a trace file without buffering, so that a crash of the VM loses nothing.
class TraceWriter {
 public:
  /// An empty path means standard output. Throws std::system_error.
  explicit TraceWriter(const std::string& path);
  TraceWriter(const TraceWriter&) = delete;
  TraceWriter& operator=(const TraceWriter&) = delete;
  ~TraceWriter();

  void line(std::string_view section, std::string_view text);
  void record(std::string_view text);

 private:
  void append(std::string_view bytes) const;

  int descriptor_;
  std::mutex mutex_;
  std::string section_;
};

/// Opens the process's trace. It stays open, because the VM's threads outlive static destructors.
void open_trace(const std::string& path);
TraceWriter& trace_writer();

}  // namespace cts
