#pragma once

#include <initializer_list>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

namespace cts {

/// The text with every byte that the trace format reserves written as \xNN.
std::string escape_line(std::string_view text);

/// Where a trace goes. Once append() has returned, a crash of the VM cannot lose the bytes.
class TraceSink {
 public:
  virtual ~TraceSink() = default;
  virtual void append(std::initializer_list<std::string_view> pieces) = 0;
  /// The trace is probably complete, though more may still come.
  virtual void settle() {}
};

/// Writes each line as it comes.
class FileSink : public TraceSink {
 public:
  /// An empty path means standard output. Throws std::system_error.
  explicit FileSink(const std::string& path);
  FileSink(const FileSink&) = delete;
  FileSink& operator=(const FileSink&) = delete;
  ~FileSink() override;

  void append(std::initializer_list<std::string_view> pieces) override;
  [[nodiscard]] int descriptor() const { return descriptor_; }

  /// Ends the process, because a trace with a hole would blame the VM for the machine's fault.
  [[noreturn]] static void give_up();

 private:
  int descriptor_;
};

class TraceWriter {
 public:
  explicit TraceWriter(std::unique_ptr<TraceSink> sink);

  void line(std::string_view section, std::string_view text);
  void record(std::string_view text);
  void settle();

 private:
  std::unique_ptr<TraceSink> sink_;
  std::mutex mutex_;
  std::string section_;
};

/// Opens the process's trace. It stays open, because the VM's threads outlive static destructors.
void open_trace(std::unique_ptr<TraceSink> sink);
TraceWriter& trace_writer();

}  // namespace cts
