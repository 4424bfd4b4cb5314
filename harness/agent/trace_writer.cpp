#include "agent/trace_writer.hpp"

#include <fcntl.h>
#include <sysexits.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace cts {
namespace {

TraceWriter* process_trace = nullptr;

bool is_reserved(std::string_view text, std::size_t index) {
  const char byte = text[index];
  const bool first = index == 0;
  const bool last = index + 1 == text.size();
  return byte < ' ' || byte > '~' || byte == '\\' || (byte == ' ' && (first || last)) ||
         (first && (byte == '#' || byte == '[' || byte == '}')) || (last && byte == '{');
}

int open_for_appending(const std::string& path) {
  const int descriptor =
      path.empty() ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                   : open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0666);
  if (descriptor < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the trace " + path);
  }
  return descriptor;
}

}  // namespace

std::string escape_line(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string escaped;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (is_reserved(text, index)) {
      const auto byte = static_cast<unsigned char>(text[index]);
      escaped += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
    } else {
      escaped += text[index];
    }
  }
  return escaped;
}

TraceWriter::TraceWriter(const std::string& path) : descriptor_(open_for_appending(path)) {
  append("jvmti-cts trace 1\n");
}

TraceWriter::~TraceWriter() { close(descriptor_); }

void TraceWriter::line(std::string_view section, std::string_view text) {
  std::string bytes = "  " + escape_line(text) + '\n';
  const std::lock_guard lock(mutex_);
  if (section != section_) {
    section_ = section;
    bytes.insert(0, escape_line(section) + '\n');
  }
  append(bytes);
}

void TraceWriter::record(std::string_view text) {
  const std::lock_guard lock(mutex_);
  append('@' + escape_line(text) + '\n');
}

void TraceWriter::append(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno != EINTR) {
      // A trace with a hole would blame the VM for the machine's fault.
      std::perror("jvmti-cts: cannot write the trace");
      _exit(EX_IOERR);
    }
  }
}

void open_trace(const std::string& path) { process_trace = new TraceWriter(path); }

TraceWriter& trace_writer() { return *process_trace; }

}  // namespace cts
